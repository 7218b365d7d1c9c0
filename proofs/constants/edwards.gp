\\ The constants of the tests on Edwards curves.

\\ The points whose double is P, each as the point and the slope of its tangent.
halves(E:ell, P:vec) = {
  my(doubling = ellxn(E, 2), found = List());
  foreach(roots_of(doubling[1] - P[1] * doubling[2], E.p), X,
    foreach(ellordinate(E, X), Y,
      if (ellmul(E, [X, Y], 2) == P, listput(~found, [[X, Y], (3 * X^2 + 2 * E.a2 * X + E.a4) / (2 * Y)]))));
  Vec(found);
}

\\ a x^2 + y^2 = 1 + d x^2 y^2, whose 2-part is cyclic of this order. See src/tate/edwards.rs.
cyclic_edwards(name:genstr, q:int, a:gen, d:gen, size:int) = {
  my(c = Mod(a - d, q), E = ellinit([0, 2 * (a + d), 0, c^2, 0], q), root_a);
  open(name);
  root_a = expect("sigma", roots_of(x^2 - a, q));
  if (size == 8, expect("m", [half[2] | half <- halves(E, [c, 2 * c * root_a])]));
}

\\ The short Weierstrass form that arkworks takes from the Montgomery form.
weierstrass(q:int, a:gen, d:gen) = {
  my(A = Mod(2 * (a + d) / (a - d), q), B = Mod(4 / (a - d), q));
  ellinit([(3 - A^2) / (3 * B^2), (2 * A^3 - 9 * A) / (27 * B^3)]);
}

jubjub(q:int, d:gen) = {
  my(E = weierstrass(q, -1, d), X);
  cyclic_edwards("jubjub", q, -1, d, 8);
  X = expect("T8.x", roots_of(elldivpol(E, 8) / elldivpol(E, 4), q));
  expect("T8.y", ellordinate(E, X));
}

bandersnatch(q:int, d:gen) = {
  open("bandersnatch/mod");
  expect("s", roots_of(x^2 + d / 5, q));
  torsion(weierstrass(q, -5, d), 2, 2);
}

\\ See src/tate/halving.rs: R has order 4 on the isogenous curve, and pairs trivially with (0, 0).
ed25519(q:int, A:int) = {
  my(E = ellinit([0, -2 * A, 0, A^2 - 4, 0], q), origin = Mod([0, 0], q), e);
  open("ed25519");
  e = expect("e", [Mod(A + 2, q)]);
  expect("kappa", roots_of(x^2 + e, q));
  expect("slope", [R[2] | R <- halves(E, [e, Mod(0, q)]), elltatepairing(E, R[1], origin, 4)^((q - 1) / 4) == 1]);
}
