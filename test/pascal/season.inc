{ The main block that the programs share: it plays a season and saves it, or lists a file.
  Each program declares Clubs, Rounds, PointsPerWin, Sorted and the procedures Store, Save and List.
  Usage: PROGRAM write FILE, or PROGRAM list FILE }

type
  TLine = record
    code: Integer;
    totals: TTotals;
  end;

var
  lines: array[1..Clubs] of TLine;
  swap: TLine;
  seats: array[1..Clubs] of Integer;
  played, i, j, homeGoals, awayGoals: Integer;

procedure Count(var totals: TTotals; scored, conceded: Integer);
begin
  with totals do
  begin
    Inc(played);
    Inc(goalsFor, scored);
    Inc(goalsAgainst, conceded);
    if scored > conceded then Inc(won) else if scored = conceded then Inc(drawn) else Inc(lost);
    points := PointsPerWin * won + drawn;
  end;
end;

begin
  if ParamStr(1) = 'list' then
  begin
    List(ParamStr(2));
    Halt;
  end;

  RandSeed := Clubs;
  for i := 1 to Clubs do
  begin
    lines[i].code := i;
    seats[i] := i;
  end;
  for played := 1 to Rounds do
  begin
    for i := 1 to Clubs div 2 do
    begin
      homeGoals := Random(5);
      awayGoals := Random(4);
      Count(lines[seats[i]].totals, homeGoals, awayGoals);
      Count(lines[seats[Clubs + 1 - i]].totals, awayGoals, homeGoals);
    end;
    j := seats[1];
    for i := 2 to Clubs do seats[i - 1] := seats[i];
    seats[Clubs] := j;
  end;

  if Sorted then
    for i := 1 to Clubs - 1 do
      for j := Clubs downto i + 1 do
        if lines[j].totals.points > lines[j - 1].totals.points then
        begin
          swap := lines[j];
          lines[j] := lines[j - 1];
          lines[j - 1] := swap;
        end;
  for i := 1 to Clubs do Store(i, lines[i].code, lines[i].totals);
  Save(ParamStr(2));
end.
