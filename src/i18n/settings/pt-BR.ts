import { counted } from '../plural';
import type en from './en';

export default {
  language: 'Idioma',
  browserLanguage: 'O do navegador',
  theme: 'Tema',
  themes: { system: 'O do aparelho', light: 'Claro', dark: 'Escuro' },
  update: { ready: 'Tem uma nova versão do Salão.', accept: 'Atualizar', later: 'Depois' },
  crashAdvice:
    'O que você salvou continua neste aparelho. Recarregue para continuar; se acontecer de novo, baixe um backup em Ajustes.',
  backup: {
    title: 'Backup',
    about:
      'Tudo o que está no Salão fica só neste aparelho. Um único arquivo guarda tudo: competições, recordes, listas de palavras e ajustes.',
    download: 'Baixar um backup',
    downloaded: (name: string) => `Baixado: ${name}.`,
    restore: 'Restaurar um backup',
    protect: 'Pedir ao navegador para proteger os dados',
    protected: 'O navegador vai manter os dados mesmo com pouco espaço.',
    unprotected: 'O navegador não deu garantias. Instalar o Salão ajuda, e ter um backup também.',
  },
  restore: {
    made: (when: string) => `Feito em ${when}. Marque o que você quer restaurar.`,
    button: 'Restaurar',
    arcade: (players: number) => `Recordes e forca (${counted(players, 'jogador', 'jogadores')})`,
    lists: (lists: number) => `Listas de palavras (${lists})`,
    association: 'Nome, cor e escudo da associação',
    preferences: 'Idioma e tema',
    deleted: 'excluída',
    restored: 'Backup restaurado.',
    nothing: 'Nada de novo foi marcado, então nada mudou.',
    failed: 'Não foi possível salvar o backup, então nada mudou. Libere espaço e tente de novo.',
    typed: (count: number) =>
      `Traz também ${counted(count, 'placar digitado', 'placares digitados')} e ainda sem salvar.`,
    presence: {
      new: '',
      same: 'Já está aqui, sem nada de novo.',
      held: 'Já está aqui. Só muda o que ficar marcado abaixo.',
      differs: 'Substitui de vez o que está neste aparelho.',
    },
    unreadable: {
      newer: 'Uma parte foi salva por uma versão mais nova do Salão e não pode ser restaurada aqui.',
      corrupt: 'Uma parte está danificada e não pode ser restaurada.',
    },
    problem: {
      'not-a-backup':
        'Isto não é um backup do Salão. Os arquivos de uma competição abrem em Liga, Arquivos. Nada foi alterado.',
      damaged: 'O backup está cortado ou danificado. Nada foi alterado.',
      newer:
        'Foi feito por uma versão mais nova do Salão. Recarregue com internet para atualizar. Nada foi alterado.',
      'too-large': 'É grande demais para um backup: o limite é de 200 MB. Nada foi alterado.',
    },
  },
  install: {
    title: 'Instalar',
    button: 'Instalar o Salão',
    installed: 'O Salão está instalado neste aparelho e funciona sem internet.',
    prompt: 'Instalado, o Salão abre pelo próprio ícone e o navegador protege melhor os dados.',
    menu: 'No menu do navegador, escolha “Instalar” ou “Adicionar à tela inicial”. O Salão passa a abrir pelo próprio ícone e os dados ficam mais seguros.',
    'in-app':
      'O Salão está aberto dentro de outro aplicativo, que não faz a instalação e pode não salvar arquivos. No menu desse aplicativo, escolha “Abrir no navegador”.',
    ios: 'O Safari apaga os dados de um site após sete dias sem visitas, a menos que ele esteja na Tela de Início. Toque em Compartilhar e depois em “Adicionar à Tela de Início”. O app instalado começa vazio: baixe um backup aqui e restaure lá.',
  },
  pasteLink: 'Colar o link de uma competição',
  keepLeague: 'Organizar a sua própria competição',
  privacy: 'O Salão não tem contas e não envia nada para lugar nenhum.',
  storage: {
    notSaved: 'Esta alteração não foi salva',
    failure: {
      full: 'O aparelho está sem espaço. Libere um pouco e tente de novo, ou baixe a alteração para não perdê-la.',
      unavailable: 'O navegador não deixou salvar. Tente de novo, ou baixe a alteração para não perdê-la.',
    },
    restoreAdvice: 'O arquivo baixado abre em Ajustes, em “Restaurar um backup”.',
    retry: 'Tentar de novo',
    download: 'Baixar os dados',
    cannotRead:
      'O navegador não está deixando o Salão ler os dados, como acontece em algumas janelas anônimas. Nada foi apagado.',
    unreadable: {
      newer:
        'Há dados aqui salvos por uma versão mais nova do Salão. Eles ficam intactos: recarregue com internet para atualizar.',
      corrupt:
        'Há dados danificados neste aparelho, que não abrem. Eles ficam intactos e você pode baixá-los.',
    },
    discard: 'Apagar os dados',
    discardTitle: 'Apagar os dados que não abrem?',
    discardWarning: 'Não dá para desfazer. Baixe antes: talvez tenham conserto.',
    rescueName: 'salao-resgate',
  },
} satisfies typeof en;
