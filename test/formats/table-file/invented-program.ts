// Invents a Pascal program's record and the file that it would write, laid out as Free Pascal does.
import { encodeName } from '../../../src/formats/table-file/encodings';
import { dice, inventNames, inventSeason, PLACES } from './invented-season';

const RESULTS = ['played', 'won', 'drawn', 'lost'];
const GOALS = ['goalsFor', 'goalsAgainst'];
const ORDERS = [
  ['points', ...RESULTS, ...GOALS],
  [...RESULTS, ...GOALS, 'points'],
  [...RESULTS, 'points', ...GOALS],
  ['points', ...GOALS, 'won', 'lost', 'drawn', 'played'],
];
const OMISSIONS = [['points'], ['played'], ['lost'], ['drawn'], GOALS, ['goalsAgainst'], ['played', 'lost']];

const text = (key, capacity, style) => ({
  key,
  capacity,
  style,
  size: capacity + Number(style === 'pascal'),
});

function inventFields(roll) {
  const width = roll.pick([1, 2, 2, 2, 4, 4, 8]);
  const isMixed = roll.chance(0.15);
  const number = (key) => ({ key, size: isMixed ? (RESULTS.includes(key) ? 1 : 2) : width });
  const omitted = roll.chance(0.25) ? roll.pick(OMISSIONS) : [];
  const order = roll.chance(0.2) ? roll.shuffle(ORDERS[0]) : roll.pick(ORDERS);
  const fields = order.filter((key) => !omitted.includes(key)).map(number);
  const style = roll.pick(['pascal', 'pascal', 'pascal', 'zero-padded', 'space-padded']);
  const name = text('name', roll.pick([15, 16, 20, 24, 25, 30, 32, 35, 40, 50, 60, 80, 255]), style);
  fields.splice(roll.chance(0.1) ? fields.length : 0, 0, name);

  const afterName = () => fields.indexOf(name) + 1;
  const extras = [
    [number('goalDifference'), () => roll.pick([fields.length, fields.length - 1])],
    [number('position'), () => roll.pick([0, fields.length])],
    [number('code'), () => 0],
    [number('cards'), () => fields.length],
    [{ key: 'founded', size: 2 }, () => roll.pick([afterName(), fields.length])],
    [{ key: 'active', size: 1 }, () => roll.pick([0, afterName(), fields.length])],
    [{ key: 'percentage', size: roll.pick([4, 8]) }, () => fields.length],
    [text('ground', roll.pick([30, 40]), style), () => roll.pick([afterName(), fields.length])],
    [text('initials', 3, 'pascal'), () => roll.pick([0, afterName()])],
  ];
  for (const [field, place] of extras) if (roll.chance(0.12)) fields.splice(place(), 0, field);
  return fields;
}

function layOut(fields, packed) {
  const alignment = (field) => (packed || field.style ? 1 : field.size);
  const roundUp = (offset, step) => Math.ceil(offset / step) * step;
  let end = 0;
  for (const field of fields) {
    field.offset = roundUp(end, alignment(field));
    end = field.offset + field.size;
  }
  return roundUp(end, Math.max(...fields.map(alignment)));
}

function put(bytes, field, value, { encoding, stale }) {
  const view = new DataView(bytes.buffer, bytes.byteOffset + field.offset, field.size);
  if (field.style) {
    const encoded = encodeName(value, encoding).value;
    const room = bytes.subarray(field.offset, field.offset + field.size);
    if (field.style === 'space-padded' || !stale) room.fill(field.style === 'space-padded' ? 32 : 0);
    room.set(
      (field.style === 'pascal'
        ? [encoded.length, ...encoded]
        : [...encoded, ...(field.style === 'zero-padded' ? [0] : [])]
      ).slice(0, field.size),
    );
  } else if (field.key === 'percentage') view[`setFloat${field.size * 8}`](0, value, true);
  else if (field.size === 8) view.setBigInt64(0, BigInt(value), true);
  else view[`setInt${field.size * 8}`](0, value, true);
}

/** The file that the program writes for these clubs. */
export function programFile(program, clubs, round) {
  const { fields, recordBytes, slots, stale, counterBytes } = program;
  const roll = dice(program.seed);
  const around = (keys) =>
    keys.flatMap((key) => {
      const field = key === 'title' ? text(key, 40, 'pascal') : { key, size: counterBytes };
      const bytes = new Uint8Array(field.size);
      put(
        bytes,
        { ...field, offset: 0 },
        { title: 'Campeonato Distrital 1998/99', count: clubs.length, round }[key],
        program,
      );
      return [...bytes];
    });
  const record = new Uint8Array(recordBytes);
  const body = new Uint8Array(Math.max(slots, clubs.length) * recordBytes);
  for (const [slot, club] of clubs.entries()) {
    if (stale === 'memory') for (let at = 0; at < recordBytes; at++) record[at] = roll.between(0, 255);
    for (const field of fields) put(record, field, club[field.key], program);
    body.set(record, slot * recordBytes);
  }
  if (program.ghost) body.set(record, clubs.length * recordBytes);
  return Uint8Array.from([...around(program.header), ...body, ...around(program.trailer)]);
}

/** Program number `seed`, with its clubs in file order and its file. */
export function inventProgram(seed) {
  const roll = dice(seed);
  const fields = inventFields(roll);
  const encoding = roll.pick(['windows-1252', 'cp850', 'utf-8']);
  const count = roll.chance(0.1) ? roll.between(4, 7) : roll.between(8, 22);
  const header = roll.chance(0.3)
    ? roll.pick([['count'], ['round'], ['round', 'count'], ['title', 'count']])
    : [];
  const trailer = roll.chance(0.15)
    ? roll.pick([['count'], ['round'], ['title']]).filter((key) => !header.includes(key))
    : [];
  const slots = roll.chance(0.2) ? count + roll.between(1, 12) : 0;
  const program = {
    seed,
    fields,
    recordBytes: layOut(fields, roll.chance(0.5)),
    encoding,
    header,
    trailer,
    slots,
    ghost: slots > 0 && header.includes('count') && roll.chance(0.5),
    counterBytes: roll.pick([1, 2, 4]),
    stale: roll.pick([null, null, null, null, 'text', 'text', 'text', 'memory']),
    ranked: roll.chance(0.8),
    pointsPerWin: roll.pick([3, 3, 2]),
    round: roll.chance(0.2) ? roll.between(0, 3) : roll.between(4, 2 * count - 2),
  };
  const { size, style } = fields.find(({ key }) => key === 'name');
  // An array that is not cleared first needs a zero after its text.
  const capacity = size - Number(style === 'pascal' || (style === 'zero-padded' && program.stale !== null));
  const spell = roll.chance(0.15) ? (name) => name.toUpperCase() : (name) => name;
  const names = inventNames(roll, count, (name) => encodeName(name, encoding).value.length <= capacity).map(
    spell,
  );
  const isWide = fields.every(({ key, size }) => size > 1 || !key.startsWith('goal'));
  const meanGoals = isWide && roll.chance(0.15) ? roll.pick([5, 25]) : 1.3;
  const { round: rounds, pointsPerWin } = program;
  const clubs = inventSeason(roll, {
    names,
    rounds,
    pointsPerWin,
    meanGoals,
    postponed: roll.pick([0, 0, 0.03]),
  });
  const punished = roll.pick(clubs);
  if (fields.some(({ key }) => key === 'points') && punished.points > 3 && roll.chance(0.2))
    punished.points -= 3;

  const table = clubs.toSorted((a, b) => b.points - a.points || b.goalDifference - a.goalDifference);
  for (const [index, club] of table.entries()) {
    Object.assign(club, {
      position: index + 1,
      cards: roll.between(0, 3 * club.played),
      founded: roll.between(1905, 1999),
      active: 1,
      percentage: (100 * club.points) / (pointsPerWin * club.played) || 0,
      ground: `${roll.pick(['Campo de ', 'Estádio ', ''])}${roll.pick(PLACES)}`,
      initials: String.fromCharCode(65 + index, roll.between(65, 90), roll.between(65, 90)),
    });
  }
  const inFile = program.ranked ? table : clubs;
  return { program, clubs: inFile, bytes: programFile(program, inFile, rounds) };
}
