{ Bytes and CP850, two points a win, and an array of twenty slots saved whole between the round and the count. }
program Turbo;
{$mode tp}
{$i totals.inc}

const
  Clubs = 11; Rounds = 9; PointsPerWin = 2; Sorted = True;

type
  TTable = packed record
    round: Integer;
    slots: array[1..20] of packed record
      name: string[22];
      played, won, drawn, lost, goalsFor, goalsAgainst, points: Byte;
    end;
    count: Integer;
  end;

var
  table: TTable;
  disk: file of TTable;

procedure Store(slot, code: Integer; totals: TTotals);
begin
  with table.slots[slot] do
  begin
    name := ClubName(code, #198);
    played := totals.played; won := totals.won; drawn := totals.drawn; lost := totals.lost;
    goalsFor := totals.goalsFor; goalsAgainst := totals.goalsAgainst; points := totals.points;
  end;
end;

procedure Save(path: string);
begin
  table.round := Rounds;
  table.count := Clubs;
  Assign(disk, path); Rewrite(disk); Write(disk, table); Close(disk);
end;

procedure List(path: string);
var
  slot: Integer;
begin
  Assign(disk, path); Reset(disk); Read(disk, table); Close(disk);
  for slot := 1 to table.count do
    with table.slots[slot] do
    begin
      PrintClub(name, points, played, won, drawn, lost, goalsFor, goalsAgainst);
      WriteLn(';', table.round);
    end;
end;

{$i season.inc}
