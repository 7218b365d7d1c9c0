\\ The constants of each family of pairing-friendly curves, from its seed z.

bls_order(z:int, k:int) = polcyclo(k, z);
bls_modulus(z:int, k:int) = (z - 1)^2 * bls_order(z, k) / 3 + z;
bls_root(z:int, k:int, b:int) = cube_root(bls_modulus(z, k), bls_order(z, k), b, -z^(k / 6));

\\ Each filter is the primes that it adds, with their ranks.
bls12(name:genstr, z:int, b:int, beta:int, xi:gen, filters:vec) = {
  my(rest = (z - 1)^2 / 3, q = bls_modulus(z, 12));
  open(name);
  bls_root(z, 12, b);
  twist_factors(q, 2, beta, 6, xi);
  foreach(filters, filter,
    foreach(filter, pair,
      torsion(ellinit([0, b], q), pair[1], pair[2]);
      rest /= pair[1]^valuation(rest, pair[1]));
    expect_field("leaving_none_below", factor(rest)[1, 1]));
  expect_field("least_prime", gt_prime(q, bls_order(z, 12), 12));
}

bls24(name:genstr, z:int, b:int, beta:int, xi:gen) = {
  my(q = bls_modulus(z, 24));
  open(name);
  bls_root(z, 24, b);
  twist_factors(q, 4, beta, 6, xi);
  expect_field("least_prime", gt_prime(q, bls_order(z, 24), 24));
}

bls_g1(name:genstr, z:int, k:int, b:int) = open(name); bls_root(z, k, b);

bn(name:genstr, z:int, xi:gen) = {
  my(q = 36 * z^4 + 36 * z^3 + 24 * z^2 + 6 * z + 1);
  open(name);
  twist_factors(q, 2, -1, 6, xi);
  expect_field("least_prime", gt_prime(q, q - 6 * z^2, 12));
}

\\ Over a BLS curve of degree k. G1 and G2 lie on the curves with these b. The test is
\\ (A - 1) + (-A - z) phi = 0.
bw6(name:genstr, z:int, k:int, q:int, bs:vec) = {
  my(r = bls_modulus(z, k), A = (z - 1) * (z^(k / 6) - 2) / 3);
  open(name);
  foreach(bs, b, cube_root(q, r, b, (A - 1) / (A + z)));
  expect_field("least_prime", gt_prime(q, r, 6));
}

cp6(name:genstr, r:int, q:int) = {
  open(name);
  twist_factors(q, 3, 13, 2, 1 / u);
  expect_field("least_prime", gt_prime(q, r, 6));
}

cp8(name:genstr, r:int, q:int, a:int) = open(name); fourth_root(q, r, a, expect_vector(Qfb(1, 0, 1), r));
cp12(name:genstr, r:int, q:int, b:int) = open(name); cube_root(q, r, b, expect_vector(Qfb(1, -1, 1), r));

kss16(name:genstr, z:int, a:int, beta:int, xi:gen) = {
  my(q = subst(Pol([1, 2, 5, 0, 48, 152, 240, 0, 625, 2398, 3125]), x, z) / 980);
  my(r = (z^8 + 48 * z^4 + 625) / 61250);
  open(name);
  fourth_root(q, r, a, (z^4 + 24) / 7);
  twist_factors(q, 4, beta, 4, xi);
  expect_field("least_prime", gt_prime(q, r, 16));
}

kss18(name:genstr, z:int, b:int, beta:int, xi:gen) = {
  my(q = subst(Pol([1, 5, 7, 37, 188, 259, 343, 1763, 2401]), x, z) / 21);
  my(r = (z^6 + 37 * z^3 + 343) / 343);
  open(name);
  cube_root(q, r, b, z^3 + 18);
  twist_factors(q, 3, beta, 6, xi);
  expect_field("least_prime", gt_prime(q, r, 18));
}

bw_order(z:int, k:int) = polcyclo(6 * k, z);
bw_modulus(z:int, k:int) = (z + 1)^2 * (z^(2 * k) - z^k + 1) / 3 - z^(2 * k + 1);
bw_root(z:int, k:int, b:int) = cube_root(bw_modulus(z, k), bw_order(z, k), b, -z^k);

\\ G2 has no twist, and its filter leaves the points of trace zero.
bw(name:genstr, z:int, k:int, b:int) = {
  my(q = bw_modulus(z, k), r = bw_order(z, k), points = ellcard(ellinit([0, b], q)));
  my(frobenius = Mod(x, x^2 - (q + 1 - points) * x + q));
  open(name);
  bw_root(z, k, b);
  expect_field("g2", least_prime(norm(frobenius^k - 1) / (points * r)));
  expect_field("gt", gt_prime(q, r, k));
}

\\ The base points of src/tate/two_pairings. The cofactor's part of the group is Z/(e/3) x Z/e.
has_order(E:ell, P:vec, n:int) = ellmul(E, P, n) == [0] && ellorder(E, P, n) == n;
open_tate(name:genstr) = open("research/tate_data"); seek(Str(name, "::g1::Config"));

bls_bases(name:genstr, z:int, k:int, b:int) = {
  my(E = ellinit([0, b], bls_modulus(z, k)), e = abs(z - 1), w);
  open_tate(name);
  w = bls_root(z, k, b);
  expect_point("p2", E,
    P -> has_order(E, P, e) && znorder(ellweilpairing(E, P, phi(P, w), e), e) == e / 3,
    () -> ellmul(E, random(E), bls_order(z, k)));
}

bw_bases(name:genstr, z:int, k:int, b:int) = {
  my(E = ellinit([0, b], bw_modulus(z, k)), e = z^2 - z + 1, w);
  open_tate(name);
  w = bw_root(z, k, b);
  foreach([["p1", e / 3, w], ["p2", e, w^2]], base,
    my([label, n, v] = base);
    expect_point(label, E,
      P -> has_order(E, P, n) && ellmul(E, P, -z) == phi(P, v),
      \\ (-z - v)(-z - v^2) is e. The second factor kills the part of order 3, so that is put back.
      () -> my(R = ellmul(E, random(E), bw_order(z, k))); ellsub(E, ellmul(E, R, e / 3 - z), phi(R, v^2))));
}
