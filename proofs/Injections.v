(* What a uniform injection does to some of the elements. *)
From mathcomp Require Import all_ssreflect all_algebra zify.
From BatchSubgroup Require Import Statement Mean.
Set Implicit Arguments.
Unset Strict Implicit.
Import Order.TTheory GRing.Theory Num.Theory.
Local Open Scope ring_scope.

Lemma mem_below n M c : (c \in lists n (iota 0 M)) = (size c == n) && all (gtn M) c.
Proof. by rewrite mem_lists; congr andb; apply: eq_all => x; rewrite /= mem_iota. Qed.

Lemma mem_injections n M c : (c \in injections n M) = [&& uniq c, size c == n & all (gtn M) c].
Proof. by rewrite mem_filter mem_below. Qed.

Lemma injections_uniq n M : uniq (injections n M).
Proof. by rewrite filter_uniq ?lists_uniq ?iota_uniq. Qed.

Lemma size_injections n M : size (injections n M) = M ^_ n.
Proof.
have := @count_fresh _ (iota 0 M) n [::] (iota_uniq _ _) isT; rewrite size_iota subn0 => <- //.
by rewrite size_filter; apply: eq_count => c; rewrite cats0.
Qed.

Lemma ffactD M a b : M ^_ (a + b) = (M ^_ a * (M - a) ^_ b)%N.
Proof.
elim: b => [|b IH]; first by rewrite addn0 muln1.
by rewrite addnS !ffactnSr IH subnDA mulnA.
Qed.

Lemma leq_ffact a b k : (a <= b -> a ^_ k <= b ^_ k)%N.
Proof. by move=> le; elim: k => // k IH; rewrite !ffactnSr leq_mul ?leq_sub2r. Qed.

Lemma nat_neq0 n : (0 < n)%N -> n%:R != 0 :> rat.
Proof. by rewrite pnatr_eq0 lt0n. Qed.

Section Chosen.
(* The mask chooses k of the N elements, and leaves r. *)
Variables (M : nat) (m : bitseq).
Hypothesis M_pos : (0 < M)%N.
Hypothesis room : (size m <= M)%N.
Local Notation k := (count id m).
Local Notation r := (count negb m).
Local Notation free n := (lists n (iota 0 M)).

Local Lemma sizeE : size m = (k + r)%N. Proof. by rewrite -(count_predC id). Qed.

Local Lemma sum_free n f : \sum_(c <- free n) f c = mean (free n) f * (M ^ n)%:R.
Proof. by rewrite /mean size_lists size_iota divfK // nat_neq0 // expn_gt0 M_pos. Qed.

Lemma sum_injections f :
  \sum_(c <- injections (size m) M) f (unmask m c) (mask m c) =
  \sum_(d <- free r) \sum_(c <- free k) chance (uniq (d ++ c)) * f d c.
Proof.
under [RHS]eq_bigr do rewrite sum_free.
rewrite -mulr_suml sum_free -mulrA -natrM -expnD addnC -sizeE -mean_mask -sum_free.
rewrite big_filter big_mkcond; apply: eq_big_seq => c /lists_size /esym /perm_masks /perm_uniq ->.
by case: ifP; rewrite ?mul1r ?mul0r.
Qed.

(* The chosen elements are injected uniformly. *)
Lemma mean_chosen f : \mean_(c <- injections (size m) M) f (mask m c) = mean (injections k M) f.
Proof.
rewrite /mean (sum_injections (fun=> f)) exchange_big /= !size_injections.
have : (0 < M ^_ size m)%N by rewrite ffact_gt0.
rewrite sizeE ffactD muln_gt0 natrM invfM mulrA mulrAC => /andP[_ /nat_neq0 pos]; congr (_ / _).
apply: canLR (mulfK pos) _; rewrite big_filter mulr_suml [RHS]big_mkcond.
apply: eq_big_seq => c; rewrite mem_lists => /andP[/eqP len /allP sub].
rewrite -mulr_suml sum_chance mulrC; case: ifP => uc.
  by rewrite count_fresh ?iota_uniq // size_iota len.
by rewrite (@eq_count _ _ pred0) ?count_pred0 ?mulr0 // => d; rewrite cat_uniq uc !andbF.
Qed.

(* Given the others, no outcome for the chosen is much likelier than under independent draws. *)
Lemma mean_crowded f bound : (forall d c, 0 <= f d c) ->
  (forall d, mean (free k) (f d) <= bound) ->
  \mean_(c <- injections (size m) M) f (unmask m c) (mask m c) <=
  (M ^ k)%:R / ((M - size m + k) ^_ k)%:R * bound.
Proof.
move=> pos small; rewrite /mean sum_injections size_injections.
apply: (@le_trans _ _ ((\sum_(d <- free r) chance (uniq d) * (bound * (M ^ k)%:R))
                       / (M ^_ size m)%:R)).
  rewrite ler_wpmul2r ?invr_ge0 ?ler0n //; apply: ler_sum => d _.
  rewrite sum_free mulrA ler_wpmul2r ?ler0n //.
  apply: le_trans (ler_wpmul2l (chance_ge0 _) (small d)); rewrite -meanMl.
  by apply: ler_mean => c _; rewrite ler_wpmul2r // chance_le // cat_uniq => /andP[].
rewrite -mulr_suml sum_chance -size_filter -/(injections _ _) size_injections.
have -> : (M - size m + k = M - r)%N by move: room; rewrite sizeE; lia.
have : (0 < M ^_ size m)%N by rewrite ffact_gt0.
rewrite sizeE addnC ffactD muln_gt0 natrM => /andP[/nat_neq0 nz _].
by rewrite invfM mulrACA divff // mul1r [X in _ <= X]mulrC mulrA.
Qed.
End Chosen.
