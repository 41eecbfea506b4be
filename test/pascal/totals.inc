type
  TTotals = record
    points, played, won, drawn, lost, goalsFor, goalsAgainst: Integer;
  end;

{ Each program spells the ã of União in its own encoding. }
function ClubName(code: Integer; const aTilde: ShortString): ShortString;
const
  Places: array[1..14] of string[12] = ('Eiras', 'Fojo', 'Olival', 'Moinhos', 'Corujeira', 'Seixo Alvo',
    'Azenha Nova', 'Pinhal Novo', 'Vale Fundo', 'Lagoa', 'Ponte Velha', 'Casais', 'Fonte Fria', 'Outeiro');
begin
  if Odd(code) then ClubName := 'Uni' + aTilde + 'o de ' + Places[code] else ClubName := 'GD ' + Places[code];
end;

procedure PrintClub(const name: ShortString; points, played, won, drawn, lost, goalsFor, goalsAgainst: LongInt);
begin
  Write(name, ';', points, ';', played, ';', won, ';', drawn, ';', lost, ';', goalsFor, ';', goalsAgainst);
end;
