(* Up to the names of the buckets, S(w, j) placements fill j buckets with two or more items each. *)
From mathcomp Require Import all_ssreflect zify.
From BatchSubgroup Require Import Statement Mean Injections Bounds.
Set Implicit Arguments.
Unset Strict Implicit.

(* A placement lists each item's bucket. *)
Definition paired (s : seq nat) := all (fun b => count_mem b s != 1) s.
Definition blocks (s : seq nat) := size (undup s).
Definition spread j s := paired s && (blocks s == j).

Lemma pairedP s : reflect (forall b, count_mem b s != 1) (paired s).
Proof.
apply: (iffP allP) => [two b|two b _ //].
by have [/two //|/count_memPn ->] := boolP (b \in s).
Qed.

Lemma partner (T : eqType) (f : T -> nat) s x : uniq s -> paired (map f s) -> x \in s ->
  exists y, [/\ y \in s, y != x & f y = f x].
Proof.
move=> us /pairedP /(_ (f x)) + sx; rewrite count_map (permP (perm_to_rem sx)) /= eqxx eqSS.
rewrite -lt0n -has_count => /hasP[y]; rewrite mem_rem_uniq // => /andP[ne sy] /eqP.
by exists y.
Qed.

(* The first item joins a block of the others, or makes a new block with one of them. *)
Fixpoint patterns w j : seq (seq nat) :=
  if w is w1.+1 then
    [seq b :: p | b <- iota 0 j, p <- patterns w1 j] ++
    (if w1 is w2.+1 then if j is j1.+1 then
       [seq 0 :: map succn (take y p) ++ 0 :: map succn (drop y p)
          | y <- iota 0 w1, p <- patterns w2 j1]
     else [::] else [::])
  else nseq (j == 0) [::].

Lemma size_patterns w j : size (patterns w j) = partitions w j.
Proof.
elim/ltn_ind: w j => -[_ j|w IH j] /=; first by rewrite size_nseq.
rewrite size_cat size_allpairs size_iota IH //; congr (_ + _).
by case: w j IH => // w [|j] // IH; rewrite size_allpairs size_iota IH.
Qed.

Lemma partitions_small w j : w < j.*2 -> partitions w j = 0.
Proof.
elim/ltn_ind: w j => -[_ [] //|w IH j small] /=; rewrite IH ?muln0 //; last by lia.
by case: w j IH small => // w [|j] // IH small; rewrite IH ?muln0.
Qed.

Lemma patterns_join w j b p : b < j -> p \in patterns w j -> b :: p \in patterns w.+1 j.
Proof. by move=> small wp; rewrite /= mem_cat (allpairs_f cons) ?mem_iota. Qed.

Lemma patterns_new j p p' : p ++ p' \in patterns (size (p ++ p')) j ->
  0 :: map succn p ++ 0 :: map succn p' \in patterns (size (p ++ p')).+2 j.+1.
Proof.
move=> wp; rewrite mem_cat; apply/orP; right; apply/allpairsP; exists (size p, p ++ p').
by rewrite mem_iota take_size_cat ?drop_size_cat //= ltnS {1}size_cat leq_addr.
Qed.

(* h names the buckets. *)
Lemma has_pattern s : paired s ->
  exists h, [/\ uniq h, h =i s & map (index^~ h) s \in patterns (size s) (size h)].
Proof.
have [n] := ubnP (size s); elim: n s => // n IH [|v s] len /pairedP two; first by exists [::].
have sv : v \in s by have := two v; rewrite /= eqxx eqSS -lt0n -has_count has_pred1.
have [once|often] := eqVneq (count_mem v s) 1; last first.
  have [|h [uh hs hp]] := IH s len.
    by apply/pairedP => b; have := two b; rewrite /=; have [<-|] := eqVneq v b.
  exists h; split=> //; first by move=> b; rewrite hs inE; case: eqP => // ->.
  by apply: patterns_join hp; rewrite index_mem hs.
case/splitPr: sv len two once => s1 s2 len two once.
have counts b : count_mem b (s1 ++ v :: s2) = (v == b) + count_mem b (s1 ++ s2).
  by rewrite !count_cat /= addnCA.
have none : count_mem v (s1 ++ s2) = 0 by move: once; rewrite counts eqxx => -[].
have /count_memPn out := none.
have [||h [uh hs hp]] := IH (s1 ++ s2); first by move: len; rewrite /= !size_cat /= addnS => /ltnW.
  by apply/pairedP => b; have := two b; rewrite /= counts; have [<-|] := eqVneq v b; rewrite ?none.
exists (v :: h); split; first by rewrite /= hs out.
  by move=> b; rewrite !(inE, hs, mem_cat); case: (b == v).
have shifted t : v \notin t -> map (index^~ (v :: h)) t = map succn (map (index^~ h) t).
  by move=> vt; rewrite -map_comp; apply/eq_in_map => b /=; case: eqP vt => // -> /negbTE ->.
move: out; rewrite mem_cat negb_or => /andP[/shifted e1 /shifted e2].
rewrite map_cons map_cat map_cons e1 e2 index_head.
have -> : size (v :: s1 ++ v :: s2) = (size (map (index^~ h) s1 ++ map (index^~ h) s2)).+2.
  by rewrite /= !size_cat !size_map addnS.
by apply: patterns_new; rewrite -map_cat size_map.
Qed.

Lemma spread_pattern j B s : spread j s -> all (gtn B) s ->
  exists h, [/\ h \in injections j B, h =i s & map (index^~ h) s \in patterns (size s) j].
Proof.
case/andP=> /has_pattern[h [uh hs hp]] /eqP <- small; exists h.
have <- : size h = blocks s.
  by apply/perm_size/uniq_perm; rewrite ?undup_uniq // => b; rewrite mem_undup.
by rewrite mem_injections uh eqxx (eq_all_r hs).
Qed.

Lemma few_blocks s : paired s -> blocks s <= (size s)./2.
Proof.
case/has_pattern=> h [uh hs hp]; apply: (@leq_trans (size h)).
  by apply: uniq_leq_size (undup_uniq _) _ => b; rewrite mem_undup hs.
have := @partitions_small (size s) (size h); rewrite -size_patterns.
by case: (patterns _ _) hp => //= p ps _; lia.
Qed.

Theorem count_spread w j B : count (spread j) (lists w (iota 0 B)) <= partitions w j * B ^_ j.
Proof.
rewrite -size_patterns -size_injections -(size_allpairs (fun p h => map (nth 0 h) p)) -size_filter.
apply: uniq_leq_size => [|s]; first by rewrite filter_uniq ?lists_uniq ?iota_uniq.
rewrite mem_filter mem_below => /and3P[js /eqP <- /(spread_pattern js)[h [hB hs hp]]].
apply/allpairsP; exists (map (index^~ h) s, h); split=> //=.
by rewrite -map_comp map_id_in // => b sb; rewrite /= nth_index ?hs.
Qed.
