(* The scatter lemma: k or more bad elements hit any target with chance at most R_k(B). *)
From mathcomp Require Import all_ssreflect all_algebra zify ring.
From BatchSubgroup Require Import Statement Mean Injections Bounds Patterns Buckets.
Set Implicit Arguments.
Unset Strict Implicit.
Import Order.TTheory GRing.Theory Num.Theory.
Local Open Scope ring_scope.

Definition meet (S T : eqType) (s : seq S) (X Y : S -> T) :=
  \mean_(a <- s) \mean_(b <- s) chance (X a == Y b).

(* In place of Cauchy–Schwarz, 2xy ≤ x² + y² is enough. *)
Lemma meet_le (S T : eqType) (s : seq S) (X Y : S -> T) bound :
  meet s X X <= bound -> meet s Y Y <= bound -> meet s X Y <= bound.
Proof.
pose values := undup (map X s ++ map Y s).
pose law (Z : S -> T) v := \mean_(a <- s) chance (Z a == v).
have meetE Z Z' : {subset map Z s <= values} -> meet s Z Z' = \sum_(v <- values) law Z v * law Z' v.
  move=> sub; under eq_bigr do rewrite -meanMr; rewrite -mean_sum; apply: eq_mean => a sa.
  rewrite (bigD1_seq (Z a)) ?undup_uniq ?sub ?map_f //= eqxx mul1r big1 ?addr0 => [|v].
    by apply: eq_mean => b _; rewrite eq_sym.
  by rewrite eq_sym => /negbTE ->; rewrite mul0r.
move=> xx yy; rewrite -(@ler_pmuln2r _ 2) // [bound *+ 2]mulr2n; apply: le_trans (ler_add xx yy).
rewrite !meetE; try by move=> v sv; rewrite mem_undup mem_cat sv ?orbT.
rewrite -big_split -sumrMnl; apply: ler_sum => v _.
by rewrite -!expr2; apply: (leif_mean_square_scaled _ _).1.
Qed.

Section Scatter.
Variables (A : zmodType) (signed : bool) (B : nat).
Implicit Types (list : seq A) (target : nat -> A).
Local Notation places n := (lists n (iota 0 B)).
Local Notation all_signs n := (lists n (signs signed)).
Local Notation bad := (@bad A signed).

Definition scatter list target :=
  \mean_(place <- places (size list)) hit signed B place list target.

Lemma scatter_zero list : all bad list ->
  scatter list (fun=> 0) <= scatter_bound signed (size list) B.
Proof.
move=> all_bad; rewrite /scatter /mean size_lists size_iota ler_wpmul2r ?invr_ge0 ?ler0n //.
apply: (@le_trans _ _ (\sum_(s <- places (size list)) \sum_(0 <= j < (size list)./2.+1)
                        chance (spread j s) * sigma signed ^+ j)).
  apply: ler_sum_in => s; rewrite mem_below => /andP[/eqP len small].
  by rewrite -len -weightE // clean_weight.
rewrite exchange_big; apply: ler_sum => j _.
by rewrite -mulr_suml sum_chance ler_wpmul2r ?exprn_ge0 ?sigma_ge0 // ler_nat count_spread.
Qed.

Lemma bucket_cat place place' sign sign' list list' b :
  size place = size list -> size sign = size list ->
  bucket (place ++ place') (sign ++ sign') (list ++ list') b =
  bucket place sign list b + bucket place' sign' list' b.
Proof.
elim: list place sign => [|x list IH] [|a place] [|s sign] //; first by rewrite add0r.
by move=> [len] [len']; rewrite !cat_cons !bucket_cons IH ?addrA.
Qed.

Lemma bucket_opp place sign list b :
  bucket place sign (map -%R list) b = - bucket place sign list b.
Proof.
elim: place sign list => [|a place IH] [|s sign] [|x list]; try by rewrite /= oppr0.
by rewrite map_cons !bucket_cons IH opprD mulNrz; case: ifP; rewrite ?oppr0.
Qed.

(* Two halves hit the target where the sums of one meet what the other leaves. *)
Lemma scatter_halves n list list' target (X Y : _ -> nat -> A) : size list = n -> size list' = n ->
  (forall c d b, (bucket c.1 c.2 list b + bucket d.1 d.2 list' b == target b) = (X c b == Y d b)) ->
  scatter (list ++ list') target =
  meet (pairs (places n) (all_signs n))
       (fun c => map (X c) (iota 0 B)) (fun d => map (Y d) (iota 0 B)).
Proof.
move=> len len' same; rewrite /scatter /hit /meet size_cat len len' mean_cat.
rewrite [RHS]mean_allpairs.
apply: eq_mean => place /lists_size lp; rewrite (eq_mean (fun _ _ => mean_cat _ _ _ _)).
rewrite [LHS]mean_swap; apply: eq_mean => sign /lists_size ls; rewrite [RHS]mean_allpairs.
apply: eq_mean => place' _; apply: eq_mean => sign' _; congr chance.
elim: (iota 0 B) => //= b rest ->; rewrite eqseq_cons -same bucket_cat ?len //.
Qed.

Lemma scatter_even list target : ~~ odd (size list) -> all bad list ->
  scatter list target <= scatter_bound signed (size list) B.
Proof.
move=> even; set n := (size list)./2; have total : size list = (n + n)%N by rewrite /n; lia.
have doubled half : size half = n -> all bad half ->
    scatter (half ++ map -%R half) (fun=> 0) <= scatter_bound signed (n + n) B.
  move=> len all_bad; have := @scatter_zero (half ++ map -%R half).
  rewrite size_cat size_map len all_cat all_map all_bad; apply; apply: sub_all all_bad => x.
  by rewrite /= /Buckets.bad oppr_eq0 eqr_opp.
have len : size (take n list) = n by rewrite size_takel // total leq_addr.
have len' : size (drop n list) = n by rewrite size_drop total addnK.
rewrite total -(cat_take_drop n list) all_cat => /andP[/(doubled _ len) xx /(doubled _ len') yy].
pose X (c : seq nat * seq int) b := bucket c.1 c.2 (take n list) b.
pose Y (c : seq nat * seq int) b := target b - bucket c.1 c.2 (drop n list) b.
rewrite (@scatter_halves n _ _ _ X Y) // => [|c d b]; last by rewrite eq_sym -subr_eq eq_sym.
apply: meet_le.
  by rewrite (@scatter_halves n _ _ _ X X) ?size_map // in xx => c d b; rewrite bucket_opp subr_eq0.
rewrite (@scatter_halves n _ _ _ Y Y) ?size_map // in yy => c d b.
by rewrite bucket_opp subr_eq0 (inj_eq (addrI _)) eqr_opp.
Qed.

(* Whatever the placement of the elements that are left out. *)
Lemma scatter_chosen m list others target : size m = size list ->
  ~~ odd (count id m) -> all bad (mask m list) ->
  \mean_(place <- places (count id m)) \mean_(sign <- all_signs (count negb m))
    hit signed B place (mask m list) (fun b => target b - bucket others sign (unmask m list) b)
  <= scatter_bound signed (count id m) B.
Proof.
move=> len even all_bad; rewrite mean_swap; apply: mean_le (scatter_bound_ge0 _ _ _) _ => sign _.
by rewrite -(size_mask len) in even *; apply: scatter_even.
Qed.

Theorem scatter_lemma k list target : ~~ odd k -> (k <= count bad list)%N ->
  scatter list target <= scatter_bound signed k B.
Proof.
move=> + /choose_bad[m [len chosen all_bad]]; rewrite -chosen /scatter -len => even.
under eq_mean => place /lists_size lp do rewrite (hit_mask _ _ _ lp (esym len)).
rewrite (mean_mask _ m (fun others place => \mean_(sign <- all_signs (count negb m))
  hit signed B place (mask m list) (fun b => target b - bucket others sign (unmask m list) b))).
by apply: mean_le (scatter_bound_ge0 _ _ _) _ => others _; apply: scatter_chosen.
Qed.
End Scatter.
