(* The errors of a chain add, and the theorem. *)
From Coq Require Import ZArith.
From mathcomp Require Import all_ssreflect all_algebra zify.
From BatchSubgroup Require Import Statement Mean Injections Rounds Bounds Buckets Compression.
From BatchSubgroup Require Import Floats Certify RoundedUp.
Set Implicit Arguments.
Unset Strict Implicit.
Import Order.TTheory GRing.Theory Num.Theory.
Local Open Scope ring_scope.

Section Chain.
Variables (A : group) (known : facts).
Hypothesis facts_hold : described A known.
Implicit Types list : seq A.

Definition killed h list := all (fun x => x *+ h == 0) list.

Lemma killed1 list : killed 1 list = all (fun x => x == 0) list.
Proof. by []. Qed.

Lemma compress_killed h g q buckets edge left_sign right_sign coins list :
  killed h list -> killed h (compress g q buckets edge left_sign right_sign coins list).
Proof.
move=> all_killed; have sums B place sign : killed h (pass B place sign list).
  by apply/allP => x /mapP[b _ ->]; rewrite bucket_killed.
rewrite /killed !all_cat -!/(killed _ _) !sums.
by elim: coins => //= c coins; rewrite /killed all_cat -!/(killed _ _) sums.
Qed.

Lemma rounds_killed h base kind coins list :
  killed h list -> killed h [seq round (omega A) base kind c list | c <- coins].
Proof.
move=> all_killed; apply/allP => x /mapP[c _ ->] {x}; apply/eqP.
elim: c list all_killed => [|digits c IH] [|x list] /=; rewrite ?mul0rn //.
case/andP=> /eqP xh /IH; rewrite mulrnDl => ->; rewrite addr0.
elim: digits => [|d digits rest] /=; first exact: mul0rn.
rewrite mulrnDl mulrnBl !(mulrnAC _ _ h) xh !mul0rn subrr add0r.
by case: kind {IH} rest => rest; [rewrite mulrnAC rest mul0rn | rewrite -raddfMn rest raddf0].
Qed.

Lemma size_compress g q (buckets : N) edge left_sign right_sign coins list :
  size (compress g q buckets edge left_sign right_sign coins list) =
  (2 * side_bin g q + N.of_nat (size coins) * buckets)%bin.
Proof.
rewrite !size_cat !size_map size_iota side_binE (_ : size _ = size coins * buckets)%nat.
  by move: (size coins) => n; lia.
by elim: coins => //= c coins IH; rewrite size_cat IH size_map size_iota.
Qed.

Lemma acceptance_ge0 chain list : 0 <= acceptance chain list.
Proof.
elim: chain list => [|[len g q n B s|count base length kind|i] later IH] list /=; rewrite ?ler0n //.
- by do 4 apply: mean_ge0 => ?.
- exact: mean_ge0.
by case: ifP.
Qed.

Lemma acceptance_le1 chain list : acceptance chain list <= 1.
Proof.
elim: chain list => [|[len g q n B s|count base length kind|i] later IH] list /=.
- exact: chance_le1.
- by do 4 apply: mean_le => // ? _.
- exact: mean_le.
by case: ifP.
Qed.

Theorem members_pass chain now (n : N) list : applies known now n chain -> (size list <= n)%nat ->
  killed 1 list -> acceptance chain list = 1.
Proof.
elim: chain now n list => [|[len g q scatters B s|count base length kind|i] later IH] now n list.
- by move=> _ _ zero; rewrite /= (eq_all (exact_test_is_right facts_hold)) -killed1 zero.
- case/and5P=> _ _ short fits /and3P[some _ /IH rest] small zero.
  apply: mean_is => [|edge _].
    by rewrite size_injections ffact_gt0 edges_binE; clear -small short fits; lia.
  do 2 (apply: mean_is => [|? _]; first by rewrite size_lists expn_gt0 signs_pos).
  apply: mean_is => [|coins /lists_size total].
    rewrite size_lists expn_gt0 size_allpairs muln_gt0 !size_lists !expn_gt0 signs_pos size_iota.
    by clear -some; lia.
  by apply: rest; rewrite ?compress_killed // size_compress total.
- case/and3P=> /ltnW pos _ /IH rest _ zero; apply: mean_is => [|coins /lists_size total].
    by rewrite !size_lists !expn_gt0 size_iota pos.
  by apply: rest; rewrite ?rounds_killed // size_map total; lia.
rewrite /=; case: List.nth_error => // f /IH rest small zero; rewrite rest // ifT //.
by apply: sub_all zero => x /eqP; rewrite mulr1n => ->; apply: members_pass_filters facts_hold _.
Qed.

(* What is known of the classes of a list. Sums keep it, and a filter renews it. *)
Definition bounded (now : filter_facts) h :=
  no_prime_below (raised_prime now) h /\ (inert now -> allows_omega A (raised_prime now) h).

(* Either a stage misses, or the later ones get a bad list. *)
Lemma miss_or_later chain list error :
  0 <= error -> (has (fun x => x != 0) list -> acceptance chain list <= error) ->
  acceptance chain list <= chance (all (fun x => x == 0) list) + error.
Proof.
rewrite (has_predC (fun x => x == 0)); case: all => pos; last by rewrite add0r; apply.
by rewrite ler_paddr ?acceptance_le1.
Qed.

Lemma errors_add r x y a : below r x -> a <= r + value y -> a <= value (plus_up x y).
Proof. by move=> rx /le_trans; apply; apply: (below_plus rx (below_value y)).2. Qed.

Theorem chain_sound chain now (n : N) h list : applies known now n chain -> (size list <= n)%nat ->
  bounded now h -> killed h list -> has (fun x => x != 0) list ->
  acceptance chain list <= value (chain_error chain).
Proof.
elim: chain now n h list =>
  [|[len g q scatters B signed|count base length kind|i] later IH] now n h list.
- move=> _ _ _ _; rewrite (has_predC (fun x => x == 0)) [acceptance _ _]/=.
  by rewrite (eq_all (exact_test_is_right facts_hold)) => /negbTE ->; apply: value_ge0.
- case/and5P=> /pred2P girth prime_q short fits /and3P[_ odd_order rest].
  move=> small valid all_killed some.
  have dichotomy : {in list, forall x, x != 0 -> bad signed x}.
    move=> x /(allP all_killed) /eqP xh nonzero; rewrite /bad nonzero; apply/implyP => yes.
    rewrite -addr_eq0 -mulr2n; apply: order_at_least valid.1 xh nonzero _.
    by move: odd_order; rewrite yes; clear; lia.
  have pos : (0 < seq.count (bad signed) list)%nat.
    by rewrite -has_count; case/hasP: some => x lx /(dichotomy x lx) bad_x; apply/hasP; exists x.
  have sizes : (size list <= len <= edges g q)%nat.
    by rewrite edges_binE; clear -small short fits; lia.
  have room := leq_trans (andP sizes).1 (andP sizes).2.
  apply: errors_add (below_times (below_graph girth prime_q sizes dichotomy pos)
                                 (below_power scatters (below_scatter signed g B))) _.
  apply: le_trans (ler_add (compression_miss girth prime_q room dichotomy scatters B pos) (lexx _)).
  do 3 apply: mean_leD (value_ge0 _) _ => ? _.
  apply: mean_leD (value_ge0 _) _ => coins /lists_size total.
  apply: miss_or_later (value_ge0 _) _.
  by apply: IH rest _ valid _; rewrite ?compress_killed // size_compress total.
- case/and3P=> _ allowed rest _ valid all_killed some.
  have apart : {in list, forall x, x != 0 -> separates (omega A) base kind length x}.
    move=> x /(allP all_killed) /eqP xh nonzero; case: kind allowed => [small|].
      by apply: integers_separate valid.1 _ xh nonzero; clear -small; lia.
    case/and5P=> /valid.2[cube others] same /eqP -> pr /eqP two.
    apply: eisenstein_separates xh nonzero => //.
    by rewrite (_ : base = raised_prime now) //; clear -same; lia.
  have inv : below base%:R^-1 (inverse (N.of_nat base)) by apply: below_inverse; clear; lia.
  apply: errors_add (below_power _ inv) _.
  apply: le_trans (ler_add (rounds_miss count some apart) (lexx _)).
  apply: mean_leD (value_ge0 _) _ => coins /lists_size total; apply: miss_or_later (value_ge0 _) _.
  by apply: IH rest _ valid _; rewrite ?rounds_killed // size_map total; clear; lia.
cbn [applies acceptance]; case found: List.nth_error => [f|] // rest small _ _ some.
case: ifP => [passed|_]; last exact: value_ge0.
have [h' [rough kills turns]] := filters_are_right facts_hold found.
apply: errors_add (@below_whole 0%bin 0 erefl) _; rewrite add0r.
by apply: IH rest small (conj rough turns) _ some; apply: sub_all passed => x /kills ->.
Qed.
End Chain.

Theorem sound : forall facts plan bits, certify facts plan bits -> secure facts plan bits.
Proof.
move=> known plan bits; rewrite /certify; case: ifP => // conditions.
rewrite at_mostE value_half_power => level A facts_hold chunks /allP.
rewrite -nat_of_mul_bin => short /=.
case: ifPn => [/hasP[chunk listed some]|/hasPn members]; last first.
  apply/eqP/big1_seq => chunk /andP[_ listed].
  apply: (members_pass facts_hold conditions (short _ listed)).
  by apply/allP => x /(hasPn (members _ listed)) /negPn.
(* To pass all chunks is to pass one that is bad. *)
rewrite (big_rem _ listed) /=; apply: le_trans level; apply: le_trans (ler_pimulr _ _) _.
- exact: acceptance_ge0.
- elim: (rem _ _) => [|c rest IH]; rewrite ?big_nil // big_cons.
  by rewrite mulr_ile1 ?acceptance_le1 ?prodr_ge0 // => *; apply: acceptance_ge0.
have [h rough kills] := cofactor_is_right facts_hold.
apply: (@chain_sound _ _ facts_hold _ _ _ h _ conditions (short _ listed) _ _ some) => //.
by apply/allP => x _; rewrite kills.
Qed.
