\\ Endomorphisms, torsion and least primes, on a curve of any family.

\\ Trial division stops here, and the files state this bound if it finds nothing.
PRIME_BOUND = 65537;

roots_of(polynomial:pol, q:int) = Vec(polrootsmod(polynomial, q));
least_prime(n:int) = forprime(p = 2, PRIME_BOUND, if (n % p == 0, return(p))); PRIME_BOUND;
gt_prime(q:int, r:int, k:int) = least_prime(polcyclo(k, q) / r);

member(E:ell, r:int) = my(P = [0]); until (P != [0], P = ellmul(E, random(E), ellcard(E) / r)); P;
phi(P:vec, w:gen) = if (P == [0], P, [w * P[1], P[2]]);

\\ The cube root of unity whose map has the eigenvalue l on the points of order r of y^2 = x^3 + b.
cube_root(q:int, r:int, b:gen, l:gen) = {
  my(E = ellinit([0, b], q), P = member(E, r));
  expect("root", [w | w <- roots_of(x^2 + x + 1, q), phi(P, w) == ellmul(E, P, lift(Mod(l, r)))]);
}

\\ The same for the map (-x, i y) on y^2 = x^3 + a x.
fourth_root(q:int, r:int, a:int, l:gen) = {
  my(E = ellinit([a, 0], q), P = member(E, r));
  expect("root", [i | i <- roots_of(x^2 + 1, q), [-P[1], i * P[2]] == ellmul(E, P, lift(Mod(l, r)))]);
}

\\ The twist lies over Fq[u]/(u^e - beta), and is undone by s with s^d = xi; on a twist of type M, xi is
\\ the inverse of the tower's. Untwisting, applying Frobenius and twisting again multiplies x and y by
\\ the square and the cube of s^(q - 1).
twist_factors(q:int, e:int, beta:int, d:int, xi:gen) = {
  my(element = subst(xi, u, Mod(Mod(1, q) * u, u^e - beta)));
  seek("const PSI");
  foreach([["psi.x", 2], ["psi.y", 3]], part,
    my(factor = lift(element^(part[2] * (q - 1) / d)));
    \\ Fq4 is built in two steps.
    foreach(if (e == 4, [0, 2, 1, 3], [0 .. e - 1]), i, expect(part[1], [polcoef(factor, i)])));
}

\\ For each prime order n, as many independent points as E[n] has generators.
torsion(E:ell, n:int, rank:int) = {
  my(points = vector(rank, i,
    my(abscissa = expect(Str("T", n, ".x"), roots_of(elldivpol(E, n), E.p)));
    [abscissa, expect(Str("T", n, ".y"), ellordinate(E, abscissa))]));
  if (#[d | d <- ellgroup(E), d % n == 0] != rank, error(FILE, ": E[", n, "] has another rank"));
  if (rank == 2 && ellweilpairing(E, points[1], points[2], n) == 1, error(FILE, ": no basis"));
}
