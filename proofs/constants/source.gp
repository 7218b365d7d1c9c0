\\ Compares values with those in a file of src/curves, in the order in which it states them.

\\ Goes on after the first `marker` in the open file.
seek(marker:genstr) = {
  my(rest = strjoin(strsplit(TEXT, marker)[^1], marker), pieces = strsplit(rest, "\""));
  QUOTED = List(vector(#pieces \ 2, i, pieces[2 * i]));
}

open(name:genstr) = {
  FILE = name;
  TEXT = concat(readstr(Str("src/curves/", name, ".rs")));
  seek("//!");
}

next_quoted() = my(text = QUOTED[1]); listpop(~QUOTED, 1); text;
show(name:genstr, value:gen) = printf("%-28s %-10s %#x\n", FILE, name, lift(value));

\\ The file's next quoted number, which must be one of the candidates.
expect(name:genstr, candidates:vec) = {
  my(stated = eval(next_quoted()), found = [c | c <- candidates, c == stated]);
  if (!#found, error(FILE, ": ", name, " must be one of ", lift(candidates)));
  show(name, found[1]);
  found[1];
}

\\ The file's next point, where too many would do to list them. If it does not fit, names one that does.
expect_point(name:genstr, E:ell, fits:closure, draw:closure) = {
  my(stated = Mod(vector(2, i, eval(next_quoted())), E.p), drawn);
  until (fits(drawn), drawn = draw());
  if (!ellisoncurve(E, stated) || !fits(stated), error(FILE, ": ", name, " could be ", lift(drawn)));
  show(Str(name, ".x"), stated[1]);
  show(Str(name, ".y"), stated[2]);
}

\\ The file's next vector, in bare hexadecimal, whose norm under `form` must be r. Gives its root mod r.
expect_vector(form:gen, r:int) = {
  my(stated = vector(2, i, my(parts = strsplit(next_quoted(), "-"));
    (-1)^(#parts - 1) * eval(Str("0x", parts[#parts]))));
  if (qfeval(form, stated) != r, error(FILE, ": the vector could be ", qfbsolve(form, r)));
  foreach(stated, entry, show("|vector|", abs(entry)));
  -stated[1] / stated[2];
}

expect_field(name:genstr, value:int) = {
  my(field = Str(name, ": ", value));
  if (!#[end | end <- [",", " ", ")"], #strsplit(TEXT, Str(field, end)) > 1],
    error(FILE, ": ", name, " must be ", value));
  printf("%-28s %s\n", FILE, field);
}
