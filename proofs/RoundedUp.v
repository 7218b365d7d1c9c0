(* The floats of Certify.v bound the formulas of Bounds.v, and so the chance of a miss. *)
From Coq Require Import ZArith.
From mathcomp Require Import all_ssreflect all_algebra zify.
From BatchSubgroup Require Import Statement Bounds Buckets Compression Floats Certify.
Set Implicit Arguments.
Unset Strict Implicit.

Lemma memoE T n (f : nat -> T) i : memo n f i = f i.
Proof. by rewrite /memo; case: ifP => // small; rewrite nth_mkseq. Qed.

Lemma rowsE w j : partitions w j = (rows w).1 j.
Proof.
elim/ltn_ind: w j => -[_ [] //|w IH j]; rewrite /= IH //.
have : (rows w).2 = if w is v.+1 then (rows v).1 else fun=> 0%bin.
  by case: (w) => //= v; case: (rows v).
case: (rows w) => last before /= ->; rewrite memoE.
by case: w j IH => [|w] [|j] IH; rewrite ?IH //; lia.
Qed.

Lemma side_binE g q : side g q = side_bin g q.
Proof. by rewrite /side /side_bin; move: (_ - 1) => k; lia. Qed.

Lemma edges_binE g q : edges g q = edges_bin g q.
Proof. by rewrite /edges /edges_bin side_binE; lia. Qed.

Import Order.TTheory GRing.Theory Num.Theory.
Local Open Scope ring_scope.

Lemma below_partitions w j : below (partitions w j)%:R (partitions_up w j).
Proof. by rewrite /partitions_up !memoE; apply/below_whole/rowsE. Qed.

Lemma falling_prod M w : (M ^_ w)%:R = \prod_(0 <= i < w) (M - i)%:R :> rat.
Proof. by rewrite ffact_prod big_mkord natr_prod. Qed.

Lemma below_falling (M : N) (m : nat) w : m = M -> below (m ^_ w)%:R^-1 (over_falling M w).
Proof.
by move=> eq; rewrite falling_prod -prodfV; apply: below_product => i _; apply: below_inverse; lia.
Qed.

Section RoundedUp.
Variable signed : bool.

Lemma below_sigma : below (sigma signed) (sigma_up signed).
Proof. by split; rewrite ?sigma_ge0 // value_half_power; case: signed. Qed.

Lemma below_scatter k (B : N) : below (scatter_bound signed k B) (scatter_up signed k B).
Proof.
apply: below_times; last by rewrite natrX -exprVn; apply/below_power/below_inverse.
rewrite (eq_bigr (fun j => (partitions k j)%:R * \prod_(0 <= i < j) (sigma signed * (B - i)%:R))).
  apply: (below_series 0 k./2.+1 (below_partitions k)) => i.
  by apply: below_times below_sigma _; apply: below_whole; lia.
by move=> j _; rewrite big_split /= prodr_const_nat subn0 -falling_prod natrM mulrA mulrAC.
Qed.

Variables (g q : nat) (len : N).

Lemma below_count w : (g <= w)%nat -> below (count_bound signed g q w) (count_up signed g q w).
Proof.
move=> many; apply: below_times (below_falling _ (edges_binE g q)).
have s : below (sigma signed * q%:R) (times_up (sigma_up signed) (whole (N.of_nat q))).
  by apply: below_times below_sigma _; apply: below_whole; lia.
case: ifP => _.
  apply: below_times (below_power _ s); rewrite fact_prod big_add1 natr_prod.
  by apply: below_product => i _; apply: below_whole; lia.
apply: below_power.
have := below_times (below_power g./2 s)
          (below_series g./2 (w./2.+1 - g./2) (below_partitions w) (fun=> s)).
rewrite subnKC ?leqW ?half_leq // mulr_sumr; congr (below _ _); apply: eq_big_nat => j /andP[le _].
by rewrite prodr_const_nat mulrCA -exprD subnKC.
Qed.

Lemma below_tail k : below (tail_bound signed g q len k) (tail_up signed g q len k).
Proof.
apply: below_times; last by rewrite side_binE; apply: below_scatter.
apply: below_times; first by rewrite natrX; apply/below_power/below_whole/edges_binE.
by apply: below_falling; rewrite edges_binE; lia.
Qed.

Theorem below_graph (A : zmodType) (list : seq A) : g = 6%nat \/ g = 8%nat -> prime q ->
  (size list <= len <= edges g q)%nat -> {in list, forall x, x != 0 -> bad signed x} ->
  (0 < count (bad signed) list)%nat -> below (graph_miss signed g q list) (graph_up signed g q len).
Proof.
move=> girth prime_q /andP[short fits] dichotomy pos; have room := leq_trans short fits.
set miss := graph_miss _ _ _ _; set bads := count _ _ in pos.
have bound r x : miss <= r -> below r x -> below miss x by apply/below_trans/graph_miss_ge0.
suff loop tries w fewer best : (g <= w)%nat -> ((bads < w)%nat -> below miss fewer) ->
    below miss best -> below miss (split_up signed g q len tries w fewer best).
  apply: loop => // [few|]; last by apply: bound (@below_whole 1%bin 1 erefl);
    apply: graph_miss_le1.
  by rewrite /miss part1 ?pos //; apply: (@below_whole _ 0).
elim: tries w fewer best => // tries IH w fewer best many covered all_covered; cbn [split_up].
have go_on b : below miss b ->
    below miss (split_up signed g q len tries w.+1 (larger fewer (count_up signed g q w)) b).
  apply: IH; rewrite ?(leqW many) // ltnS leq_eqVlt => /predU1P[eq|/covered]; last first.
    by move=> less; apply: below_larger; left.
  by apply: below_larger; right; apply: bound (below_count many); rewrite -eq part2.
case: ifP => [/andP[_ even]|_]; last exact: go_on.
have better : below miss (smaller best (larger fewer (tail_up signed g q len w))).
  apply: below_smaller all_covered _; apply: below_larger.
  have [/covered|enough] := ltnP bads w; [by left | right].
  by apply: bound (below_tail w); apply: part3.
by case: ifP => _ //; apply: go_on.
Qed.
End RoundedUp.
