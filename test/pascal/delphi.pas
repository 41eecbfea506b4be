{ Aligned 32-bit numbers in Windows-1252, with position, goal difference, a ground, a Boolean and a Real. }
program Delphi;
{$mode delphi}
{$i totals.inc}

const
  Clubs = 14; Rounds = 12; PointsPerWin = 3; Sorted = True;

type
  TClub = record
    position: Integer;
    name: string[30];
    ground: string[25];
    paidUp: Boolean;
    points, goalsFor, goalsAgainst, goalDifference, won, lost, drawn, played: Integer;
    fee: Real;
  end;

var
  table: array[1..Clubs] of TClub;
  disk: file of TClub;

procedure Store(slot, code: Integer; totals: TTotals);
begin
  with table[slot] do
  begin
    position := slot;
    name := ClubName(code, #227);
    Str(code, ground);
    ground := 'Campo Municipal ' + ground;
    paidUp := code mod 3 > 0;
    fee := 12.35 * code;
    played := totals.played; won := totals.won; drawn := totals.drawn; lost := totals.lost;
    goalsFor := totals.goalsFor; goalsAgainst := totals.goalsAgainst; points := totals.points;
    goalDifference := goalsFor - goalsAgainst;
  end;
end;

procedure Save(path: string);
var
  club: TClub;
begin
  Assign(disk, path); Rewrite(disk);
  for club in table do Write(disk, club);
  Close(disk);
end;

procedure List(path: string);
var
  club: TClub;
begin
  Assign(disk, path); Reset(disk);
  while not Eof(disk) do
  begin
    Read(disk, club);
    with club do
    begin
      PrintClub(name, points, played, won, drawn, lost, goalsFor, goalsAgainst);
      WriteLn(';', position, ';', goalDifference, ';', ground, ' ', paidUp, ' ', fee:0:2);
    end;
  end;
  Close(disk);
end;

{$i season.inc}
