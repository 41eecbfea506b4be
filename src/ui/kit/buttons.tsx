import type { LucideIcon } from 'lucide-preact';
import type { ButtonHTMLAttributes, VNode } from 'preact';

interface ButtonProps extends Omit<ButtonHTMLAttributes, 'role'> {
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly primary?: boolean;
}

export function Button({ label, icon: Icon, primary, ...attributes }: ButtonProps): VNode {
  return (
    <button type="button" class={primary ? 'button primary' : 'button'} {...attributes}>
      {Icon && <Icon />} {label}
    </button>
  );
}

export function SubmitButton(props: ButtonProps): VNode {
  return <Button type="submit" primary {...props} />;
}

export function LinkButton(props: ButtonProps): VNode {
  return <Button class="link-button" {...props} />;
}

export type WithIcon = ButtonProps & { readonly icon: LucideIcon; readonly size?: number };

export function IconButton({ label, icon: Icon, size, ...attributes }: WithIcon): VNode {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...attributes}>
      <Icon size={size} />
    </button>
  );
}
