import { deflateSync, strToU8 } from 'fflate';
import type { Teams } from '../../core/association/association';
import { checksumOf } from '../../core/checksum';
import { fail, ok, type Result } from '../../core/result';
import { AT, decodeFile, type LeagueFileProblem, MAGIC } from './parse-file';
import { upgradeTeams } from './upgrade';
import { LEAGUE_VERSION } from './version';

export { isLeagueFile, type LeagueFileProblem } from './parse-file';

export function makeTeamsFile({ leagues, association }: Teams): Uint8Array<ArrayBuffer> {
  const json = JSON.stringify({ leagues, association: association ?? undefined });
  const body = deflateSync(strToU8(json), { level: 9 });
  const bytes = new Uint8Array(AT.body + body.length);
  const header = new DataView(bytes.buffer);
  bytes.set(MAGIC);
  bytes.set(body, AT.body);
  header.setUint32(AT.length, bytes.length, true);
  header.setUint16(AT.version, LEAGUE_VERSION, true);
  header.setUint32(AT.checksum, checksumOf(bytes.subarray(AT.version)), true);
  return bytes;
}

export function parseTeamsFile(bytes: Uint8Array): Result<Teams, LeagueFileProblem> {
  const decoded = decodeFile(bytes);
  if (!decoded.ok) return decoded;
  const teams = upgradeTeams(decoded.value);
  return teams ? ok(teams) : fail({ code: 'corrupt' });
}
