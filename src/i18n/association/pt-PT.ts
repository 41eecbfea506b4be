import { counted } from '../plural';
import type en from './en';

export default {
  ourTeams: 'As nossas equipas',
  tabs: { results: 'Resultados', agenda: 'Agenda' },
  weekendOf: (days: string) => `Fim de semana de ${days}`,
  weekOf: (days: string) => `Semana de ${days}`,
  latest: 'Últimos resultados',
  placeOf: (place: string, clubs: number) => `${place} de ${clubs}`,
  side: { home: 'em casa', away: 'fora' },
  noMatch: 'Sem jogo neste fim de semana',
  playedOn: (when: string) => `Último jogo: ${when}`,
  noClub: 'Falta escolher o nosso clube nesta prova.',
  noTeams: 'Ainda não há equipas. Aparecem aqui todas as provas desta época, menos a de exemplo.',
  newLeague: 'Criar ou abrir uma prova',
  send: 'Enviar o fim de semana',
  agenda: {
    coming: 'Próximos jogos',
    empty: 'Não há jogos marcados.',
    undated: 'Ainda sem data',
    more: (count: number) => `Ver mais ${counted(count, 'dia', 'dias')}`,
    postponed: 'adiado',
    calendar: 'Pôr na agenda',
  },
  switcher: {
    all: 'Todas as equipas',
    allHint: 'O fim de semana e a agenda',
    others: 'Outras provas',
    access: { own: '', copy: 'cópia', published: 'publicada neste site', link: 'última ligação aberta' },
    forget: 'Esquecer a última ligação',
  },
  whoWeAre: {
    title: 'Quem somos',
    clubHint: 'Os sócios veem logo o resultado, o lugar e o próximo jogo dele.',
    none: 'Nenhum destes',
  },
  details: {
    title: 'A associação',
    name: 'Nome da associação',
    nameHint: 'Aparece nas imagens, na televisão e na página de todas as equipas.',
    colour: 'Cor',
    crest: 'Emblema',
    chooseCrest: 'Escolher emblema',
    changeCrest: 'Trocar o emblema',
    removeCrest: 'Tirar o emblema',
    crestHint:
      'Um PNG, JPEG ou SVG. Fica guardado em pequeno e segue nos ficheiros e nas imagens, mas não nas ligações.',
    saved: 'Associação guardada.',
    problem: {
      'too-large': (name: string, megabytes: number) =>
        `${name} é grande demais: o limite são ${megabytes} MB. Experimente uma captura de ecrã.`,
      'too-many-pixels': (name: string, megapixels: number) =>
        `${name} tem píxeis a mais: o limite são ${megapixels} megapíxeis. Experimente uma captura de ecrã.`,
      'not-a-picture': (name: string) =>
        `${name} não é uma imagem que este navegador abra, ou está danificada. Experimente um PNG ou um JPEG.`,
      blank: (name: string) => `${name} ficou em branco. Experimente outra imagem.`,
    },
  },
  import: {
    title: (teams: number) => `${teams} equipas`,
    effect: {
      adds: 'Entra como prova nova',
      merges: 'Já cá está. Só muda o que ficar marcado abaixo.',
      nothing: 'Já cá está, e não traz nada de novo.',
    },
    otherTarget: 'Pôr noutra prova',
    detail: { name: 'Nome da associação', colour: 'Cor da associação', crest: 'Emblema da associação' },
    replaces: 'Substitui o que tem',
    sameTarget: 'Duas equipas não podem ir para a mesma prova.',
    failed: 'Nada foi importado: não foi possível guardar as equipas. Tente outra vez.',
    notUndone: 'Não foi desfeito: uma das equipas foi alterada entretanto.',
    look: 'Ver apenas, sem importar',
    added: (count: number) => `${counted(count, 'equipa nova', 'equipas novas')}.`,
    merged: (count: number) => `${counted(count, 'equipa atualizada', 'equipas atualizadas')}.`,
  },
  publish: {
    teams: 'Equipas no site',
    asOnSite: 'tal como está agora no site',
    diverged: (teams: string) =>
      `${teams}: o site tem alterações que este aparelho não tem, e este ficheiro tirava-as de lá. Abra primeiro a do site, por cima da tabela, e junte-a à sua.`,
    siteUnseen:
      'O site não respondeu. Se outra pessoa lá publicou equipas ou resultados entretanto, este ficheiro tira-os de lá.',
    keepCrest: 'Manter o emblema que está no site',
    noneChosen: 'Marque pelo menos uma equipa.',
  },
} satisfies typeof en;
