import { signal } from '@preact/signals';
import { h, render } from 'preact';

render(h('h1', null, signal('An empty page')), document.body);
