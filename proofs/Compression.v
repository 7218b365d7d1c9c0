(* The graph theorem, and the error of a whole stage of compression. *)
From mathcomp Require Import all_ssreflect all_algebra zify ring.
From BatchSubgroup Require Import Statement Mean Injections Bounds Patterns Buckets Scatter.
From BatchSubgroup Require Import Graphs Hiding.
Set Implicit Arguments.
Unset Strict Implicit.
Import Order.TTheory GRing.Theory Num.Theory.
Local Open Scope ring_scope.

Section Compression.
Variables (A : zmodType) (signed : bool) (g q : nat).
Hypothesis girth : g = 6%N \/ g = 8%N.
Hypothesis prime_q : prime q.
Local Notation M := (edges g q).
Local Notation sigma := (sigma signed).
Local Notation bad := (@bad A signed).
Local Notation lefts c := (map (left_end q) c).
Local Notation rights c := (map (right_end g q) c).
Local Notation all_signs n := (lists n (signs signed)).

Local Lemma M_pos : (0 < M)%N. Proof. by rewrite muln_gt0 expn_gt0 prime_gt0. Qed.

Lemma sum_weights w : (0 < w)%N ->
  \sum_(c <- injections w M) weight signed (lefts c) * weight signed (rights c) <=
  \sum_(g./2 <= j < w./2.+1) \sum_(g./2 <= j' < w./2.+1)
    (size (shapes w j j'))%:R * (sigma * q%:R) ^+ (j + j').
Proof.
move=> pos; apply: (@le_trans _ _
  (\sum_(c <- injections w M) \sum_(g./2 <= j < w./2.+1) \sum_(g./2 <= j' < w./2.+1)
     chance (spread j (lefts c) && spread j' (rights c)) * sigma ^+ (j + j'))).
  apply: ler_sum_in => c injected.
  have len : size c = w by move: injected; rewrite mem_injections => /and3P[_ /eqP].
  have [/andP[left right]|alone] := boolP (paired (lefts c) && paired (rights c)); last first.
    rewrite mulrACA -chance_and (negbTE alone) mul0r; do 2 apply: sumr_ge0 => ? _.
    by rewrite mulr_ge0 ?chance_ge0 ?exprn_ge0 ?sigma_ge0.
  have [|many many'] := many_blocks girth prime_q injected left right; first by rewrite len.
  rewrite !(@weightE _ g./2) // !size_map len mulr_suml; apply: ler_sum => j _.
  by rewrite mulr_sumr; apply: ler_sum => j' _; rewrite mulrACA -chance_and exprD.
rewrite exchange_big; apply: ler_sum => j _; rewrite exchange_big; apply: ler_sum => j' _.
rewrite -mulr_suml sum_chance exprMn mulrA mulrAC ler_wpmul2r ?exprn_ge0 ?sigma_ge0 //.
by rewrite -natrX -natrM ler_nat count_hiding.
Qed.

Lemma mean_weights w : (0 < w)%N ->
  \mean_(c <- injections w M) (weight signed (lefts c) * weight signed (rights c))
  <= count_bound signed g q w.
Proof.
move=> pos; rewrite /mean size_injections ler_wpmul2r ?invr_ge0 ?ler0n //.
apply: le_trans (sum_weights pos) _.
case: eqP => [->|_].
  by rewrite !big_nat1 size_cycles // (_ : g./2 + g./2 = g)%N //; case: girth => ->.
rewrite expr2 mulr_suml; apply: ler_sum => j _; rewrite mulr_sumr; apply: ler_sum => j' _.
rewrite mulrACA -exprD -natrM ler_wpmul2r ?exprn_ge0 ?mulr_ge0 ?sigma_ge0 ?ler0n //.
by rewrite ler_nat size_shapes.
Qed.

Variable list : seq A.
Hypothesis room : (size list <= M)%N.
Hypothesis dichotomy : {in list, forall x, x != 0 -> bad x}.
Local Notation n := (size list).
Local Notation w := (count bad list).

(* The chance that all buckets of the graph are clean. *)
Definition graph_miss := \mean_(c <- injections n M)
  (clean signed (side g q) (lefts c) list * clean signed (side g q) (rights c) list).

Lemma graph_miss_ge0 : 0 <= graph_miss.
Proof. by apply: mean_ge0 => c; rewrite mulr_ge0 ?hit_ge0. Qed.

Lemma graph_miss_le1 : graph_miss <= 1.
Proof. by apply: mean_le => // c _; rewrite mulr_ile1 ?hit_ge0 ?hit_le1. Qed.

Theorem part2 : (0 < w)%N -> graph_miss <= count_bound signed g q w.
Proof.
move/mean_weights; apply: le_trans; pose m := map bad list.
have [len chosen] : size m = n /\ count id m = w by rewrite size_map count_map.
pose both c := clean signed (side g q) (lefts c) (filter bad list)
               * clean signed (side g q) (rights c) (filter bad list).
have -> : graph_miss = mean (injections w M) both.
  rewrite -chosen -(@mean_chosen M m M_pos) ?len //; apply: eq_mean => c.
  rewrite mem_injections => /and3P[_ /eqP total _].
  by rewrite /both !map_mask -!clean_bad ?size_map.
apply: ler_mean => c injected; have [left right] := ends_small girth prime_q injected.
move: injected; rewrite mem_injections => /and3P[_ /eqP total _].
by rewrite ler_pmul ?hit_ge0 // clean_weight ?filter_all // size_map size_filter.
Qed.

Theorem part1 : (0 < w < g)%N -> graph_miss = 0.
Proof.
case/andP=> /part2 + few; rewrite /count_bound ltn_eqF // big_geq; last by case: girth few; lia.
by rewrite expr2 !mul0r => le; apply/le_anti; rewrite le graph_miss_ge0.
Qed.

Theorem part3 N k : (n <= N)%N -> ~~ odd k -> (k <= w)%N -> graph_miss <= tail_bound signed g q N k.
Proof.
move=> short + /choose_bad[m [len chosen all_bad]]; rewrite -{}chosen => even.
pose left d c := \mean_(sign <- all_signs (count negb m)) hit signed (side g q) (lefts c)
  (mask m list) (fun b => 0 - bucket (lefts d) sign (unmask m list) b).
apply: (@le_trans _ _ (\mean_(c <- injections (size m) M) left (unmask m c) (mask m c))).
  rewrite len; apply: ler_mean => c; rewrite mem_injections => /and3P[_ /eqP total _].
  rewrite /left !map_mask -hit_mask ?size_map ?len //.
  by rewrite ler_pimulr ?hit_ge0 ?hit_le1.
apply: le_trans (@mean_crowded M m M_pos _ left
                   (scatter_bound signed (count id m) (side g q)) _ _) _.
- by rewrite len.
- by move=> d c; apply: mean_ge0 => sign; apply: hit_ge0.
- move=> d; apply: le_trans (scatter_chosen _ (lefts d) (fun=> 0) len even all_bad).
  by rewrite -(mean_map _ _ (left_uniform girth prime_q)).
rewrite ler_wpmul2r ?scatter_bound_ge0 // ler_wpmul2l ?ler0n //.
rewrite lef_pinv ?posrE ?ltr0n ?ffact_gt0 ?leq_addl // ler_nat leq_ffact //.
by rewrite leq_add2r leq_sub2l ?len.
Qed.

(* The graph and the passes have their own coins, and the graph needs g bad elements to miss. *)
Theorem compression_miss scatters buckets : (0 < w)%N ->
  \mean_(edge <- injections n M) \mean_(left_sign <- all_signs n) \mean_(right_sign <- all_signs n)
  \mean_(coins <- lists scatters (pairs (lists n (iota 0 buckets)) (all_signs n)))
    chance (all (fun x => x == 0) (compress g q buckets edge left_sign right_sign coins list))
  <= graph_miss * scatter_bound signed g buckets ^+ scatters.
Proof.
move=> pos; set miss := mean _ _.
have -> : miss = graph_miss * scatter signed buckets list (fun=> 0) ^+ scatters.
  rewrite -meanMr; apply: eq_mean => c _; rewrite -mulrA -meanMr; apply: eq_mean => sign _.
  rewrite -meanMr -meanMl; apply: eq_mean => sign' _.
  pose pass_clean (p : seq nat * seq int) :=
    all (fun b => bucket p.1 p.2 list b == 0) (iota 0 buckets).
  rewrite /scatter /hit -(mean_allpairs pair _ _ (fun p => chance (pass_clean p))).
  rewrite -mean_all -!meanMl.
  apply: eq_mean => coins _; rewrite !all_cat !chance_and !all_map; congr (_ * (_ * chance _)).
  by elim: coins => //= p coins <-; rewrite all_cat all_map.
have [few|many] := ltnP w g; first by rewrite part1 ?pos ?mul0r.
rewrite ler_wpmul2l ?graph_miss_ge0 // ler_expn2r ?nnegrE ?scatter_bound_ge0 //.
  by apply: mean_ge0 => place; apply: hit_ge0.
by apply: scatter_lemma many; case: girth => ->.
Qed.
End Compression.
