import { computed } from '@preact/signals';
import { bracketOf } from '../../../core/league/cup/bracket';
import type { Group } from '../../../core/league/cup/groups';
import type { Edit, League } from '../../../core/league/league';
import type { OpenLeague } from '../open-league';

function groupIn(league: League, shown: Group): Group {
  return bracketOf(league).groupStage?.groups[shown.index] ?? shown;
}

/** A group as a league on screen, so that a league's table and its ties serve it. */
export function openGroup(open: OpenLeague, first: Group): OpenLeague {
  const group = computed(() => groupIn(open.league, first));
  // The rest of an open league reads signals through getters, which a copy would lose.
  return Object.create(open, {
    league: { get: () => group.value.league },
    table: { get: () => group.value.table },
    tableFor: { value: () => group.value.table },
  });
}

/** A change to a group's order by hand, as a change to its cup. */
export function orderingGroup(group: Group, edit: Edit): Edit {
  return (cup) => ({ ...cup, settledTies: edit(groupIn(cup, group).league).settledTies ?? [] });
}
