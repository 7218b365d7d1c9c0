(* The two facts: given a placement, the chance over the signs that all buckets are clean. *)
From mathcomp Require Import all_ssreflect all_algebra zify.
From BatchSubgroup Require Import Statement Mean Bounds Patterns.
Set Implicit Arguments.
Unset Strict Implicit.
Import Order.TTheory GRing.Theory Num.Theory.
Local Open Scope ring_scope.

Lemma signs_pos signed : (0 < size (signs signed))%N. Proof. by case: signed. Qed.

Section Weight.
Variable signed : bool.
Local Notation sigma := (sigma signed).

Definition weight s := chance (paired s) * sigma ^+ blocks s.

Lemma weight_ge0 s : 0 <= weight s.
Proof. by rewrite mulr_ge0 ?chance_ge0 ?exprn_ge0 ?sigma_ge0. Qed.

Lemma weightE least s : (paired s -> least <= blocks s)%N ->
  weight s = \sum_(least <= j < (size s)./2.+1) chance (spread j s) * sigma ^+ j.
Proof.
rewrite /weight /spread; case two: (paired s) => many; last first.
  by rewrite mul0r big1 // => j _; rewrite mul0r.
rewrite (bigD1_seq (blocks s)) ?iota_uniq ?mem_index_iota ?many ?ltnS ?few_blocks //= eqxx.
by rewrite big1 ?addr0 // => j; rewrite eq_sym => /negbTE ->; rewrite mul0r.
Qed.
End Weight.

Section Buckets.
Variables (A : zmodType) (signed : bool).
Implicit Types (x : A) (list : seq A) (target : nat -> A).
Local Notation all_signs n := (lists n (signs signed)).

(* A bad class, which is not its own negative if signs are in use. *)
Definition bad x := (x != 0) && (signed ==> (x != - x)).

Lemma bucket_cons a place s sign x list b : bucket (a :: place) (s :: sign) (x :: list) b =
  (if a == b then x *~ s else 0) + bucket place sign list b.
Proof. by []. Qed.

Lemma bucket_empty place sign list b : b \notin place -> bucket place sign list b = 0.
Proof.
elim: place sign list => [|a place IH] [|s sign] [|x list] //.
by rewrite inE negb_or eq_sym bucket_cons => /andP[/negbTE -> /IH ->]; rewrite addr0.
Qed.

(* Sums stay in any subgroup. *)
Lemma bucket_killed h place sign list b :
  all (fun x => x *+ h == 0) list -> bucket place sign list b *+ h = 0.
Proof.
elim: place sign list => [|a place IH] [|s sign] [|x list]; try by rewrite /= mul0rn.
rewrite bucket_cons mulrnDl => /andP[/eqP xh /IH ->]; case: ifP; rewrite ?mul0rn addr0 //.
by rewrite pmulrn mulrzAC -pmulrn xh mul0rz.
Qed.

Lemma bucket_mask m place sign list b :
  size place = size m -> size sign = size m -> size list = size m ->
  bucket place sign list b = bucket (unmask m place) (unmask m sign) (unmask m list) b
                             + bucket (mask m place) (mask m sign) (mask m list) b.
Proof.
elim: m place sign list => [|c m IH] [|a place] [|s sign] [|x list] //; first by rewrite /= addr0.
move=> [e1] [e2] [e3]; rewrite bucket_cons (IH _ _ _ e1 e2 e3).
by case: c; [rewrite addrCA | rewrite addrA].
Qed.

(* Fact 1. *)
Lemma bucket_alone place sign list b : size list = size place -> all bad list ->
  sign \in all_signs (size place) -> count_mem b place = 1%N -> bucket place sign list b != 0.
Proof.
rewrite mem_lists; elim: place sign list => [|a place IH] [|s sign] [|x list] //.
move=> [len] /andP[/andP[x0 _] rest] /and3P[len' ss ssign]; rewrite bucket_cons /=.
case: (a == b) => [[/count_memPn /bucket_empty ->]|one]; last first.
  by rewrite add0r IH //; apply/andP.
have : s \in [:: 1; -1] by move: ss; case: (signed) => //=; rewrite !inE => ->.
by rewrite addr0 !inE => /orP[] /eqP ->; rewrite ?mulrN1z ?oppr_eq0.
Qed.

Lemma one_sign x y : bad x -> \mean_(s <- signs signed) chance (x *~ s == y) <= sigma signed.
Proof.
rewrite /bad; case: signed => /andP[_ /= odd]; last by rewrite mean_one chance_le1.
apply: (@mean_unique _ (signs true)) => // s t; rewrite !inE.
do 2 case/orP=> /eqP ->; rewrite // mulrN1z mulr1z => /eqP <-; rewrite ?(eq_sym (- x));
  by rewrite (negbTE odd).
Qed.

(* Fact 2. The last element of each bucket leaves at most one of its signs. *)
Lemma buckets_hit place list target : size list = size place -> all bad list ->
  \mean_(sign <- all_signs (size place))
    chance (all (fun b => bucket place sign list b == target b) place)
  <= sigma signed ^+ blocks place.
Proof.
elim: place list target => [|a place IH] [|x list] target //; first by rewrite mean_one.
move=> [len] /andP[bad_x rest]; rewrite [size _]/= mean_cons /blocks [undup _]/=.
have pos := exprn_ge0 (blocks place) (sigma_ge0 signed).
case: ifPn => again.
  apply: mean_le => // s _.
  apply: le_trans (IH list (fun b => target b - (if a == b then x *~ s else 0)) len rest).
  apply: ler_mean => sign _; apply: chance_le => /andP[_]; apply: sub_all => b.
  by rewrite bucket_cons => /eqP <-; rewrite addrC addKr.
rewrite exprS; apply: le_trans (ler_wpmul2r pos (one_sign (target a) bad_x)).
rewrite -meanMr; apply: ler_mean => s _.
apply: le_trans (ler_wpmul2l (chance_ge0 _) (IH list target len rest)).
rewrite -meanMl; apply: ler_mean => sign _; rewrite -chance_and; apply: chance_le => /andP[].
rewrite bucket_cons eqxx bucket_empty // addr0 => -> /allP others; apply/allP => b pb.
by have := others b pb; rewrite bucket_cons; have [ab|] := eqVneq a b; rewrite ?add0r //;
  rewrite ab pb in again.
Qed.

(* The chance that B buckets have the sums given by the target. *)
Definition hit B place list target := \mean_(sign <- all_signs (size list))
  chance (all (fun b => bucket place sign list b == target b) (iota 0 B)).
Definition clean B place list := hit B place list (fun=> 0).

Lemma hit_ge0 B place list target : 0 <= hit B place list target.
Proof. by apply: mean_ge0 => sign; apply: chance_ge0. Qed.

Lemma hit_le1 B place list target : hit B place list target <= 1.
Proof. by apply: mean_le => // sign _; apply: chance_le1. Qed.

Theorem clean_weight B place list : size list = size place -> all bad list -> all (gtn B) place ->
  clean B place list <= weight signed place.
Proof.
move=> len all_bad /allP small; rewrite /clean /hit /weight len.
have [_|/allPn[b pb /negPn /eqP one]] := boolP (paired place).
  rewrite mul1r; apply: le_trans (buckets_hit (fun=> 0) len all_bad).
  apply: ler_mean => sign _; apply: chance_le => /allP zero; apply/allP => b /small lt.
  by apply: zero; rewrite mem_iota.
rewrite mul0r; apply: mean_le => // sign ss; apply: (@chance_le _ false) => /allP /(_ b).
by rewrite mem_iota (negbTE (bucket_alone len all_bad ss one)); apply; apply: small.
Qed.

Lemma size_unmask T m (s : seq T) : size m = size s -> size (unmask m s) = count negb m.
Proof. by move=> len; rewrite size_mask ?size_map // count_map. Qed.

(* The share of the elements that are left out moves into the target. *)
Lemma hit_mask m B place list target : size place = size m -> size list = size m ->
  hit B place list target = \mean_(sign <- all_signs (count negb m))
    hit B (mask m place) (mask m list)
      (fun b => target b - bucket (unmask m place) sign (unmask m list) b).
Proof.
move=> len len'; rewrite /hit size_mask // -mean_mask len';
  apply: eq_mean => sign /lists_size len''.
congr chance; apply: eq_all => b.
by rewrite (bucket_mask b len len'' len') addrC eq_sym -subr_eq eq_sym.
Qed.

(* Only the bad elements matter. *)
Lemma clean_bad B place list : size place = size list -> {in list, forall x, x != 0 -> bad x} ->
  clean B place list = clean B (mask (map bad list) place) (filter bad list).
Proof.
move=> len dichotomy; rewrite /clean (@hit_mask (map bad list)) ?size_map // -filter_mask.
apply: mean_is => [|sign _]; first by rewrite size_lists expn_gt0 signs_pos.
apply: eq_mean => sign' _; congr chance; apply: eq_all => b.
rewrite -[X in 0 - X]mulr1n bucket_killed ?subr0 // /unmask -map_comp -filter_mask.
by apply/allP => x; rewrite mem_filter => /andP[/= good /dichotomy /contraNT]; apply.
Qed.

Lemma choose_bad k list : (k <= count bad list)%N ->
  exists m, [/\ size m = size list, count id m = k & all bad (mask m list)].
Proof.
elim: list k => [|x list IH] k; first by case: k => //; exists [::].
case: k => [_|k /=].
  by exists (nseq (size (x :: list)) false); rewrite size_nseq count_nseq mask_false.
case bad_x: (bad x) => /IH[m [len <- all_bad]].
  by exists (true :: m); rewrite /= len bad_x.
by exists (false :: m); rewrite /= len.
Qed.
End Buckets.
