{ UTF-8 in an array padded with spaces, mixed widths, a title and a count first, and clubs kept in the order of their codes. }
program Arrays;
{$mode objfpc}
{$i totals.inc}

const
  Clubs = 12; Rounds = 7; PointsPerWin = 3; Sorted = False;

type
  TClub = record
    number: Word;
    name: array[1..35] of Char;
    played, won, drawn: Byte;
    points, goalsFor, goalsAgainst: LongInt;
  end;

var
  header: packed record
    title: string[50];
    count: LongInt;
  end;
  table: array[1..Clubs + 1] of TClub;
  disk: file;

procedure Store(slot, code: Integer; totals: TTotals);
var
  spelling: ShortString;
begin
  with table[slot] do
  begin
    number := code;
    spelling := ClubName(code, #195#163);
    FillChar(name, SizeOf(name), ' ');
    Move(spelling[1], name, Length(spelling));
    played := totals.played; won := totals.won; drawn := totals.drawn;
    goalsFor := totals.goalsFor; goalsAgainst := totals.goalsAgainst; points := totals.points;
  end;
end;

procedure Save(path: string);
begin
  header.title := 'Torneio de Inverno';
  header.count := Clubs;
  Assign(disk, path); Rewrite(disk, 1);
  BlockWrite(disk, header, SizeOf(header));
  BlockWrite(disk, table, Clubs * SizeOf(TClub));
  Close(disk);
end;

procedure List(path: string);
var
  slot: Integer;
begin
  Assign(disk, path); Reset(disk, 1);
  BlockRead(disk, header, SizeOf(header));
  BlockRead(disk, table, header.count * SizeOf(TClub));
  Close(disk);
  for slot := 1 to header.count do
    with table[slot] do
    begin
      PrintClub(name, points, played, won, drawn, played - won - drawn, goalsFor, goalsAgainst);
      WriteLn(';', number, ';', header.title);
    end;
end;

{$i season.inc}
