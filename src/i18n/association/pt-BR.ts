import { counted } from '../plural';
import type en from './en';

export default {
  ourTeams: 'Nossos times',
  tabs: { results: 'Resultados', agenda: 'Agenda' },
  weekendOf: (days: string) => `Fim de semana de ${days}`,
  weekOf: (days: string) => `Semana de ${days}`,
  latest: 'Últimos resultados',
  placeOf: (place: string, clubs: number) => `${place} de ${clubs}`,
  side: { home: 'em casa', away: 'fora' },
  noMatch: 'Sem jogo neste fim de semana',
  playedOn: (when: string) => `Último jogo: ${when}`,
  noClub: 'Falta escolher o nosso time nesta competição.',
  noTeams: 'Ainda não há times. Todas as competições desta temporada aparecem aqui, menos a de exemplo.',
  newLeague: 'Criar ou abrir uma competição',
  send: 'Enviar o fim de semana',
  agenda: {
    coming: 'Próximos jogos',
    empty: 'Nenhum jogo marcado.',
    undated: 'Ainda sem data',
    more: (count: number) => `Ver mais ${counted(count, 'dia', 'dias')}`,
    postponed: 'adiado',
    calendar: 'Adicionar à agenda',
  },
  switcher: {
    all: 'Todos os times',
    allHint: 'O fim de semana e a agenda',
    others: 'Outras competições',
    access: { own: '', copy: 'cópia', published: 'publicada neste site', link: 'último link aberto' },
    forget: 'Esquecer o último link',
  },
  whoWeAre: {
    title: 'Quem somos',
    clubHint: 'Os sócios veem de cara o resultado, a posição e o próximo jogo dele.',
    none: 'Nenhum destes',
  },
  details: {
    title: 'A associação',
    name: 'Nome da associação',
    nameHint: 'Aparece nas imagens, na TV e na página de todos os times.',
    colour: 'Cor',
    crest: 'Escudo',
    chooseCrest: 'Escolher escudo',
    changeCrest: 'Trocar o escudo',
    removeCrest: 'Remover o escudo',
    crestHint:
      'Um PNG, JPEG ou SVG. Fica salvo em tamanho pequeno e vai nos arquivos e nas imagens, mas não nos links.',
    saved: 'Associação salva.',
    problem: {
      'too-large': (name: string, megabytes: number) =>
        `${name} é grande demais: o limite é de ${megabytes} MB. Tente um print da imagem.`,
      'too-many-pixels': (name: string, megapixels: number) =>
        `${name} tem pixels demais: o limite é de ${megapixels} megapixels. Tente um print da imagem.`,
      'not-a-picture': (name: string) =>
        `${name} não é uma imagem que este navegador abra, ou está danificada. Tente um PNG ou um JPEG.`,
      blank: (name: string) => `${name} ficou em branco. Tente outra imagem.`,
    },
  },
  import: {
    title: (teams: number) => `${teams} times`,
    effect: {
      adds: 'Entra como competição nova',
      merges: 'Já está aqui. Só muda o que ficar marcado abaixo.',
      nothing: 'Já está aqui, e não traz nada de novo.',
    },
    otherTarget: 'Colocar em outra competição',
    detail: { name: 'Nome da associação', colour: 'Cor da associação', crest: 'Escudo da associação' },
    replaces: 'Substitui o que você tem',
    sameTarget: 'Dois times não podem ir para a mesma competição.',
    failed: 'Nada foi importado: não deu para salvar os times. Tente de novo.',
    notUndone: 'Não foi desfeito: um dos times foi alterado depois.',
    look: 'Só ver, sem importar',
    added: (count: number) => `${counted(count, 'time novo', 'times novos')}.`,
    merged: (count: number) => `${counted(count, 'time atualizado', 'times atualizados')}.`,
  },
  publish: {
    teams: 'Times no site',
    asOnSite: 'como está agora no site',
    diverged: (teams: string) =>
      `${teams}: o site tem alterações que este aparelho não tem, e este arquivo as tiraria de lá. Abra primeiro a do site, acima da tabela, e junte com a sua.`,
    siteUnseen:
      'O site não respondeu. Se outra pessoa publicou times ou resultados nesse meio-tempo, este arquivo os tira de lá.',
    keepCrest: 'Manter o escudo que está no site',
    noneChosen: 'Marque pelo menos um time.',
  },
} satisfies typeof en;
