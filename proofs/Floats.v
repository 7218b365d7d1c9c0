(* Upper bounds on rationals, as binary floats that round up. They are made of Coq's plain binary
   integers, because its machine integers and floats come with axioms. *)
From Coq Require Import ZArith Lia.
From mathcomp Require Import all_ssreflect all_algebra ssrZ zify.
Set Implicit Arguments.
Unset Strict Implicit.

Delimit Scope N_scope with bin.
Delimit Scope Z_scope with Z.

Record float := Float { mantissa : N; exponent : Z }.

Definition precision := 40%bin.

Definition round_up m e :=
  let s := (N.size m - precision)%bin in
  if s is N0 then Float m e else Float (N.shiftr (m - 1) s + 1)%bin (e + Z.of_N s)%Z.
Definition scaled e x := N.shiftl (mantissa x) (Z.to_N (exponent x - e)).
Definition common x y := Z.min (exponent x) (exponent y).

Definition whole n := round_up n 0%Z.
Definition inverse n :=
  let k := (N.size n + precision)%bin in round_up ((N.shiftl 1 k - 1) / n + 1)%bin (- Z.of_N k)%Z.
Definition half_power (k : nat) := Float 1%bin (- Z.of_nat k)%Z.
Definition plus_up x y := let e := common x y in round_up (scaled e x + scaled e y)%bin e.
Definition times_up x y := round_up (mantissa x * mantissa y)%bin (exponent x + exponent y)%Z.
Definition at_most x y := let e := common x y in N.leb (scaled e x) (scaled e y).
Definition larger x y := if at_most x y then y else x.
Definition smaller x y := if at_most x y then x else y.

(* f(0)·…·f(n − 1) *)
Fixpoint product n f := if n is n.+1 then times_up (f n) (product n f) else whole 1%bin.
Definition power x n := product n (fun=> x).
(* c(j) + a(j)·(c(j + 1) + a(j + 1)·(…)), with n terms *)
Fixpoint series c a j n :=
  if n is n.+1 then plus_up (c j) (times_up (a j) (series c a j.+1 n)) else whole 0%bin.

Import Order.TTheory GRing.Theory Num.Theory.
Local Open Scope ring_scope.

Definition two_to (e : Z) : rat := 2%:R ^ int_of_Z e.
Definition value x : rat := (mantissa x : nat)%:R * two_to (exponent x).
Definition below (r : rat) x := 0 <= r /\ r <= value x.

Lemma two_to_gt0 e : 0 < two_to e. Proof. exact: exprz_gt0. Qed.

Lemma two_toD e e' : two_to (e + e')%Z = two_to e * two_to e'.
Proof. by rewrite -expfzDr // /two_to; congr (_ ^ _); lia. Qed.

Lemma two_to_nat (s : N) : two_to (Z.of_N s) = ((2 ^ s)%bin : nat)%:R.
Proof.
rewrite /two_to (_ : int_of_Z _ = (s : nat)); last by lia.
by rewrite -exprnP -natrX; congr (_%:R); lia.
Qed.

Lemma two_to_opp e : two_to (- e)%Z = (two_to e)^-1.
Proof. by rewrite invr_expz /two_to; congr (_ ^ _); lia. Qed.

Lemma value_ge0 x : 0 <= value x.
Proof. by rewrite mulr_ge0 ?ler0n // ltW ?two_to_gt0. Qed.

Lemma below_value x : below (value x) x.
Proof. by split; rewrite ?value_ge0. Qed.

Lemma below_trans r s x : 0 <= r -> r <= s -> below s x -> below r x.
Proof. by move=> pos rs [_ /(le_trans rs)]. Qed.

Lemma ceiling (a b : N) : b <> 0%bin -> (a <= ((a - 1) / b + 1) * b)%bin.
Proof. by move=> /(N.mul_succ_div_gt (a - 1)); move: (N.div _ _) => d; lia. Qed.

Lemma below_round r m e : below r (Float m e) -> below r (round_up m e).
Proof.
rewrite /round_up; case: (N.sub (N.size m) precision) => // s [pos le]; split=> //.
apply: le_trans le _; rewrite /value [mantissa _]/= [exponent _]/=; cbn [mantissa exponent].
rewrite two_toD two_to_nat mulrA mulrAC ler_pmul2r ?two_to_gt0 // -natrM ler_nat N.shiftr_div_pow2.
have /(@ceiling m) : (2 ^ N.pos s <> 0)%bin by apply: N.pow_nonzero.
by set a := (_ + 1)%bin; set b := (2 ^ _)%bin; clearbody a b; lia.
Qed.

Lemma scaledE e x : (e <= exponent x)%Z -> value x = (scaled e x : nat)%:R * two_to e.
Proof.
move=> le; rewrite /scaled N.shiftl_mul_pow2 nat_of_mul_bin natrM -two_to_nat -mulrA -two_toD.
by congr (_ * two_to _); lia.
Qed.

Lemma at_mostE x y : at_most x y = (value x <= value y).
Proof.
rewrite !(@scaledE (common x y)) ?ler_pmul2r ?two_to_gt0 ?ler_nat /at_most;
  try by rewrite /common; lia.
Qed.

Lemma below_whole (n : N) (k : nat) : k = n -> below k%:R (whole n).
Proof. by move=> ->; apply: below_round; split; rewrite ?ler0n // /value mulr1. Qed.

Lemma below_inverse (n : N) (k : nat) : k = n -> below k%:R^-1 (inverse n).
Proof.
move=> ->; apply: below_round; split; first by rewrite invr_ge0 ler0n.
have [->|pos] := posnP n; first by rewrite invr0 value_ge0.
rewrite /value; cbn [mantissa exponent]; rewrite two_to_opp ler_pdivl_mulr ?two_to_gt0 //.
rewrite ler_pdivr_mull ?ltr0n // two_to_nat -natrM ler_nat N.shiftl_1_l; move: (N.pow _ _) => a.
have /(@ceiling a) : n <> 0%bin by lia.
by move: (N.add _ _) => b; lia.
Qed.

Lemma value_half_power k : value (half_power k) = 2%:R ^- k.
Proof.
by rewrite /value mul1r two_to_opp /two_to (_ : int_of_Z _ = k) //; lia.
Qed.

Lemma below_plus r s x y : below r x -> below s y -> below (r + s) (plus_up x y).
Proof.
move=> [r0 rx] [s0 sy]; apply: below_round; split; first exact: addr_ge0.
rewrite /value; cbn [mantissa exponent]; rewrite nat_of_add_bin natrD mulrDl.
by rewrite -!scaledE ?ler_add // /common; lia.
Qed.

Lemma below_times r s x y : below r x -> below s y -> below (r * s) (times_up x y).
Proof.
move=> [r0 rx] [s0 sy]; apply: below_round; split; first exact: mulr_ge0.
by rewrite /value; cbn [mantissa exponent]; rewrite nat_of_mul_bin natrM two_toD mulrACA ler_pmul.
Qed.

Lemma below_larger r x y : below r x \/ below r y -> below r (larger x y).
Proof.
rewrite /larger at_mostE; have [xy|/ltW yx] := lerP (value x) (value y); case=> // -[pos le].
  by split; last apply: le_trans xy.
by split; last apply: le_trans yx.
Qed.

Lemma below_smaller r x y : below r x -> below r y -> below r (smaller x y).
Proof. by rewrite /smaller; case: ifP. Qed.

Lemma below_product n r f : (forall i, (i < n)%nat -> below (r i) (f i)) ->
  below (\prod_(0 <= i < n) r i) (product n f).
Proof.
elim: n => [_|n IH each]; first by rewrite big_geq //; apply: (@below_whole _ 1).
rewrite big_nat_recr // [X in below X]mulrC; apply: below_times; first exact: each.
by apply: IH => i /ltnW /each.
Qed.

Lemma below_power n r x : below r x -> below (r ^+ n) (power x n).
Proof.
move=> rx; elim: n => [|n IH]; first exact: (@below_whole _ 1).
by rewrite exprS; apply: below_times.
Qed.

Lemma below_series r s c a j n : (forall i, below (r i) (c i)) -> (forall i, below (s i) (a i)) ->
  below (\sum_(j <= i < j + n) r i * \prod_(j <= m < i) s m) (series c a j n).
Proof.
move=> rc sa; elim: n j => [|n IH] j; first by rewrite addn0 big_geq //; apply: (@below_whole _ 0).
rewrite -addSnnS big_ltn ?leq_addr // big_geq // mulr1; apply: below_plus => //.
under eq_big_nat => i /andP[lt _] do rewrite big_ltn // mulrCA.
by rewrite -mulr_sumr; apply: below_times.
Qed.
