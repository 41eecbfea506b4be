import { columnKinds, HEADER_ROWS, headerWords, integerIn, type Kind, type Row } from './grid';

const TEAM = '(?:equipa|equipe|time|clube|club|team)';
const GOALS = '(?:golos?|gols?|goals?|g|placar|resultado|res|score|pontos)';
const HOME = '(?:casa|visitad[oa]|mandante|home|host|anfitriao)';
const AWAY = '(?:fora|visitantes?|away|visitors?|guest|forasteiro)';

function side(where: string, marks: string): { team: string; goals: string } {
  const named = `(?:${TEAM} ?)?${where}(?: ?${TEAM})?(?: name)?|${TEAM} ?${marks}`;
  return {
    team: named,
    goals: `(?:ft |full time )?(?:${GOALS} ?(?:${named}|${marks})|(?:${named}) ?${GOALS})(?: ft| full time| count)?`,
  };
}

const HEADERS = Object.entries({
  round:
    '(?:n |num |numero )?(?:jornada|jorn?|j|rodada|rod|ronda|round|match ?day|md|(?:game|match)? ?week|wk|semana)(?: number| n)?',
  date: '(?:match )?(?:data|date)(?: jogo| partida| e hora| hora| time| utc| gmt)?|datetime',
  day: 'dia|day',
  time: 'hora|horas|horario|hora jogo|inicio|kick ?off(?: time)?|ko',
  home: side(HOME, '(?:1|a)').team,
  away: side(AWAY, '(?:2|b)').team,
  team: `${TEAM}s?`,
  homeGoals: `${side(HOME, '(?:1|a|c)').goals}|fthg|hg`,
  awayGoals: `${side(AWAY, '(?:2|b|f)').goals}|ftag|ag`,
  goals: `${GOALS}(?: final)?|resultados|result|final(?: score| result)?|ft(?: score)?|full ?time|marcador`,
  match: 'jogos?|partida|encontro|confronto|match|fixture|game',
  status: 'estado|situacao|status|obs|observac(?:ao|oes)|notas?|notes?|comments?|remarks?',
  ground: 'campo|local|estadio|recinto|pavilhao|arena|ground|venue|stadium|location',
}).map(([role, words]) => [role, new RegExp(`^(?:${words})$`)] as const);

/** Where each fact of a match is. A score is in one column or in two. */
export interface Columns {
  /** The same column twice if it holds both clubs, as "A - B". */
  readonly clubs: readonly [home: number, away: number];
  readonly score: readonly number[];
  readonly round: number;
  readonly date: number;
  readonly time: number;
  readonly ground: number;
  readonly remarks: readonly number[];
  readonly guessed: boolean;
}

export interface Layout {
  readonly columns: Columns;
  readonly header: Row | null;
}

function where<Item>(items: readonly Item[], test: (item: Item, index: number) => boolean): number[] {
  return items.flatMap((item, index) => (test(item, index) ? index : []));
}

/** How clubs (N) and their goals (I) or score (S) sit side by side, likeliest first. */
const SHAPES = ['NSN', 'NIIN', 'NINI', 'NNII', 'NNS', 'INNI'];

function byShape(kinds: readonly Kind[], clubs?: readonly number[]): Pick<Columns, 'clubs' | 'score'> | null {
  const filled = where(
    kinds,
    (kind, at) => kind !== '' && kind !== 'X' && (kind !== 'N' || (clubs?.includes(at) ?? true)),
  );
  const letters = filled.map((column) => kinds[column]).join('');
  // A half-time score may follow the final one.
  const shape = [...SHAPES, 'NSSN'].find((candidate) => letters.includes(candidate));
  if (!shape) return null;
  const found = filled.slice(letters.indexOf(shape)).slice(0, shape.length);
  const [home = 0, away = 0] = found.filter((column) => kinds[column] === 'N');
  const score = found.filter((column) => kinds[column] !== 'N');
  return { clubs: [home, away], score: shape.includes('S') ? score.slice(0, 1) : score };
}

function namedScore(roles: readonly string[], kinds: readonly Kind[], words: readonly string[]): number[] {
  const named = where(roles, (role) => role === 'goals');
  const whole = named.find(
    (column) => kinds[column] === 'S' || kinds[column] === 'D' || kinds[column] === 'T',
  );
  if (whole !== undefined) return [whole];
  const figures = named.filter((column) => kinds[column] !== 'N' && kinds[column] !== 'X');
  const [first = named[0]] = figures;
  if (first === undefined || figures.length > 1) return figures.slice(0, 2);
  // One heading merged over both clubs' goals, perhaps with an "x" between them.
  const other = [1, 2, -1]
    .map((step) => first + step)
    .find((at) => kinds[at] === 'I' && /^x?$/.test(words[at] ?? ''));
  return other === undefined ? [first] : [first, other].sort((a, b) => a - b);
}

function byHeader(header: Row, body: readonly Row[]): Columns | null {
  const words = header.cells.map(headerWords);
  const named = words.map((text) => HEADERS.find(([, pattern]) => pattern.test(text))?.[0] ?? '');
  if (!named.some((role) => /^(?:home|team|match)$/.test(role))) return null;
  const kinds = columnKinds(body);
  const roles = named.map((role, at) => {
    const kind = kinds[at];
    // "Time" is a team in Brazil, and "Casa" may head the home club's goals.
    if (words[at] === 'time' && kind !== 'N') return 'time';
    if ((role === 'home' || role === 'away') && kind === 'I' && !named.includes(`${role}Goals`))
      return `${role}Goals`;
    return (role === 'team' || role === 'match') && kind !== 'N' ? '' : role;
  });
  const at = (role: string): number => roles.indexOf(role);

  const teams = where(roles, (role) => role === 'team');
  const [home = -1, away = -1] = at('home') >= 0 && at('away') >= 0 ? [at('home'), at('away')] : teams;
  const isOneColumn = away < 0 && at('match') >= 0;
  if (away < 0 && !isOneColumn) return null;
  const clubs = isOneColumn ? ([at('match'), at('match')] as const) : ([home, away] as const);

  const inClubOrder = (columns: readonly number[]): readonly number[] =>
    home > away ? columns.toReversed() : columns;
  const stated = at('homeGoals') >= 0 && at('awayGoals') >= 0;
  const score = stated ? [at('homeGoals'), at('awayGoals')] : inClubOrder(namedScore(roles, kinds, words));
  const unclaimed = kinds.map((kind, column) =>
    /^(?:round|date|day|time)$/.test(roles[column] ?? '') ? '' : kind,
  );
  const guess = score.length === 0 ? byShape(unclaimed, clubs) : null;
  return {
    clubs,
    score: guess ? inClubOrder(guess.score) : score,
    round: at('round'),
    date:
      at('date') >= 0
        ? at('date')
        : kinds.findIndex((kind, column) => kind === 'D' && !score.includes(column)),
    time: at('time'),
    ground: at('ground'),
    remarks: where(
      roles,
      (role, column) => role === 'status' || (role === '' && kinds[column] === 'R'),
    ).concat(where(kinds, (kind, column) => kind === 'R' && column >= roles.length)),
    guessed: guess !== null,
  };
}

export function findHeader(rows: readonly Row[]): Layout | null {
  for (const [index, header] of rows.slice(0, HEADER_ROWS).entries()) {
    const columns = byHeader(header, rows.slice(index + 1, index + 200));
    if (columns) return { columns, header };
  }
  return null;
}

/** Without a header, the columns are told by what they hold. */
export function guessLayout(rows: readonly Row[]): Layout | null {
  const kinds = columnKinds(rows);
  const [home, away] = where(kinds, (kind) => kind === 'N');
  const isFixtureList = kinds.some((kind) => 'DTX'.includes(kind || '?')) && !kinds.includes('S');
  const fixtures = home !== undefined && away !== undefined && isFixtureList;
  const shape = byShape(kinds) ?? (fixtures ? { clubs: [home, away] as const, score: [] } : null);
  if (!shape) return null;

  // A round's number repeats, which a match's number does not.
  const repeats = (column: number): boolean => {
    const numbers = rows.flatMap(({ cells }) => integerIn(cells[column] ?? '') ?? []);
    return new Set(numbers).size < numbers.length;
  };
  const round = kinds.findIndex(
    (kind, column) =>
      kind === 'I' && column < shape.clubs[0] && !shape.score.includes(column) && repeats(column),
  );
  const [date, time] = [kinds.indexOf('D'), kinds.indexOf('T')];
  const remarks = where(kinds, (kind) => kind === 'R');
  return { header: null, columns: { ...shape, round, date, time, ground: -1, remarks, guessed: true } };
}
