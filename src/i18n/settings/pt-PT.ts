import { counted } from '../plural';
import type en from './en';

export default {
  language: 'Idioma',
  browserLanguage: 'O do navegador',
  theme: 'Tema',
  themes: { system: 'O do aparelho', light: 'Claro', dark: 'Escuro' },
  update: { ready: 'Há uma nova versão do Salão.', accept: 'Atualizar', later: 'Mais tarde' },
  crashAdvice:
    'O que tinha guardado continua neste aparelho. Recarregue para continuar; se voltar a acontecer, descarregue uma cópia de segurança nas Definições.',
  backup: {
    title: 'Cópia de segurança',
    about:
      'Tudo o que está no Salão vive só neste aparelho. Um único ficheiro guarda tudo: provas, recordes, listas de palavras e definições.',
    download: 'Descarregar uma cópia',
    downloaded: (name: string) => `Descarregado: ${name}.`,
    restore: 'Repor uma cópia',
    protect: 'Pedir ao navegador que proteja os dados',
    protected: 'O navegador vai manter os dados mesmo com pouco espaço.',
    unprotected: 'O navegador não deu garantias. Instalar o Salão ajuda, e ter uma cópia também.',
  },
  restore: {
    made: (when: string) => `Feita a ${when}. Marque o que quer repor.`,
    button: 'Repor',
    arcade: (players: number) => `Recordes e forca (${counted(players, 'jogador', 'jogadores')})`,
    lists: (lists: number) => `Listas de palavras (${lists})`,
    association: 'Nome, cor e emblema da associação',
    preferences: 'Idioma e tema',
    deleted: 'apagada',
    restored: 'Cópia reposta.',
    nothing: 'Não marcou nada de novo, por isso nada mudou.',
    failed: 'Não foi possível guardar a cópia, por isso nada mudou. Liberte espaço e tente outra vez.',
    typed: (count: number) =>
      `Traz também ${counted(count, 'resultado escrito', 'resultados escritos')} e ainda por guardar.`,
    presence: {
      new: '',
      same: 'Já está aqui, sem nada de novo.',
      held: 'Já está aqui. Só muda o que ficar marcado abaixo.',
      differs: 'Substitui de vez o que está neste aparelho.',
    },
    unreadable: {
      newer: 'Uma parte foi guardada por uma versão mais recente do Salão e não pode ser reposta aqui.',
      corrupt: 'Uma parte está danificada e não pode ser reposta.',
    },
    problem: {
      'not-a-backup':
        'Isto não é uma cópia do Salão. Os ficheiros de uma prova abrem-se em Liga, Ficheiros. Nada foi alterado.',
      damaged: 'A cópia está cortada ou danificada. Nada foi alterado.',
      newer:
        'Foi feita por uma versão mais recente do Salão. Recarregue com internet para atualizar. Nada foi alterado.',
      'too-large': 'É grande demais para uma cópia: o limite é de 200 MB. Nada foi alterado.',
    },
  },
  install: {
    title: 'Instalar',
    button: 'Instalar o Salão',
    installed: 'O Salão está instalado neste aparelho e funciona sem internet.',
    prompt: 'Instalado, o Salão abre pelo seu ícone e o navegador protege melhor os dados.',
    menu: 'No menu do navegador, escolha «Instalar» ou «Adicionar ao ecrã principal». O Salão passa a abrir pelo seu ícone e os dados ficam mais seguros.',
    'in-app':
      'O Salão está aberto dentro de outra aplicação, que não o instala e pode não guardar ficheiros. No menu dessa aplicação, escolha «Abrir no navegador».',
    ios: 'O Safari apaga os dados de um site ao fim de sete dias sem visitas, a não ser que esteja no ecrã principal. Toque em Partilhar e depois em «Adicionar ao ecrã principal». A aplicação instalada começa vazia: descarregue aqui uma cópia e reponha-a lá.',
  },
  pasteLink: 'Colar a ligação de uma prova',
  keepLeague: 'Organizar uma prova sua',
  privacy: 'O Salão não tem contas e não envia nada para lado nenhum.',
  storage: {
    notSaved: 'Esta alteração não ficou guardada',
    failure: {
      full: 'O aparelho está sem espaço. Liberte algum e tente de novo, ou descarregue a alteração para não a perder.',
      unavailable:
        'O navegador não a deixou guardar. Tente de novo, ou descarregue a alteração para não a perder.',
    },
    restoreAdvice: 'O ficheiro descarregado abre-se nas Definições, em «Repor uma cópia».',
    retry: 'Tentar de novo',
    download: 'Descarregar os dados',
    cannotRead:
      'O navegador não deixa o Salão ler os seus dados, como acontece em algumas janelas privadas. Nada foi apagado.',
    unreadable: {
      newer:
        'Há aqui dados guardados por uma versão mais recente do Salão. Ficam intactos: recarregue com internet para atualizar.',
      corrupt:
        'Há dados danificados neste aparelho, que não é possível abrir. Ficam intactos e pode descarregá-los.',
    },
    discard: 'Apagá-los',
    discardTitle: 'Apagar os dados que não abrem?',
    discardWarning: 'Não é possível desfazer. Descarregue-os primeiro: talvez tenham conserto.',
    rescueName: 'salao-resgate',
  },
} satisfies typeof en;
