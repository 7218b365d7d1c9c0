(* Counts the placements on the graph in which no bad element is alone at either end. *)
From mathcomp Require Import all_ssreflect zify.
From BatchSubgroup Require Import Statement Mean Injections Bounds Patterns Graphs Embeddings.
Set Implicit Arguments.
Unset Strict Implicit.

(* Part 1. If no vertex in use has just one edge, each side has g/2 of them in use. *)
Lemma many_vertices g (E : nat -> nat -> bool) (used : seq nat) l r :
  g = 6 \/ g = 8 -> no_square E -> (g = 8 -> no_hexagon E) ->
  (forall l r, E l r -> exists2 r', E l r' & r' <> r) ->
  (forall l r, E l r -> exists2 l', E l' r & l' <> l) ->
  (forall l r, E l r -> l \in used) -> E l r -> g./2 <= blocks used.
Proof.
move=> girth square hexagon next_right next_left in_use e0.
have listed s : uniq s -> all (mem used) s -> size s <= blocks used.
  by move=> us /allP sub; apply: uniq_leq_size us _ => v /sub; rewrite mem_undup.
have [l1 e1 n1] := next_left _ _ e0; have [r2 e2 n2] := next_right _ _ e0.
have [l2 e3 n3] := next_left _ _ e2.
have n4 : l1 <> l2 by move=> eq; rewrite -eq in e3; case: (square _ _ _ _ e0 e1 e3 e2); congruence.
case: girth => which; rewrite which.
  apply: (listed [:: l; l1; l2]); first by rewrite /= !inE; clear -n1 n3 n4; lia.
  by rewrite /= (in_use _ _ e0) (in_use _ _ e1) (in_use _ _ e3).
have [r3 e4 n5] := next_right _ _ e1; have [l3 e5 n6] := next_left _ _ e4.
have n7 : l3 <> l by move=> eq; rewrite eq in e5; case: (square _ _ _ _ e0 e1 e4 e5); congruence.
have n8 : r3 <> r2 by move=> eq; rewrite eq in e4; case: (square _ _ _ _ e0 e1 e4 e2); congruence.
have n9 : l3 <> l2.
  by move=> eq; rewrite eq in e5; apply: (hexagon which _ _ _ _ _ _ e0 e1 e4 e5 e3 e2); congruence.
apply: (listed [:: l; l1; l2; l3]); first by rewrite /= !inE; clear -n1 n3 n4 n6 n7 n9; lia.
by rewrite /= (in_use _ _ e0) (in_use _ _ e1) (in_use _ _ e3) (in_use _ _ e5).
Qed.

(* An edge is a left and a right vertex. Coq runs `if` and eqn faster than && and ==. *)
Fixpoint joins l r (z : seq (nat * nat)) :=
  if z is (a, b) :: z then if eqn l a then eqn r b || joins l r z else joins l r z else false.

Lemma joinsE l r z : joins l r z = ((l, r) \in z).
Proof. by elim: z => //= -[a b] z ->; rewrite inE xpair_eqE !eqnE; case: (l == a). Qed.

Definition has_square (z : seq (nat * nat)) := has (fun x => has (fun y =>
  if eqn x.1 y.1 || eqn x.2 y.2 then false else if joins x.1 y.2 z then joins y.1 x.2 z else false)
  z) z.

(* The pairs of partitions with no double edge and no cycle of length 4. *)
Definition shapes w j j' := [seq z <- [seq zip p p' | p <- patterns w j, p' <- patterns w j']
                             | if uniq z then ~~ has_square z else false].

Lemma size_shapes w j j' : size (shapes w j j') <= partitions w j * partitions w j'.
Proof. by rewrite size_filter -!size_patterns -(size_allpairs zip) count_size. Qed.

(* With g edges, those are the single cycles. *)
Lemma size_cycles g : g = 6 \/ g = 8 -> size (shapes g g./2 g./2) = g.-1`!.
Proof. by case=> ->; apply/eqP; vm_cast_no_check (erefl true). Qed.

Section Hiding.
Variables g q : nat.
Hypothesis girth : g = 6 \/ g = 8.
Hypothesis prime_q : prime q.
Local Notation linked := (linked g q).
Local Notation vertex := (nat + nat)%type.

Definition adjacent (v w : vertex) :=
  match v, w with inl l, inr r | inr r, inl l => linked l r | _, _ => false end.
Definition name (v : vertex) := match v with inl n | inr n => n end.

Lemma adjacent_square x s t y :
  adjacent x s -> adjacent s y -> adjacent x t -> adjacent t y -> x <> y -> s = t.
Proof.
have square := linked_no_square girth prime_q.
case: x s y t => x [] s // [] y // [] t //= e1 e2 e3 e4.
  by case: (square _ _ _ _ e1 e2 e4 e3); congruence.
by case: (square _ _ _ _ e1 e3 e4 e2); congruence.
Qed.

Lemma one_path x y s t : size s = g./2 - 2 -> size t = g./2 - 2 ->
  path adjacent x (rcons s y) -> path adjacent x (rcons t y) ->
  uniq (x :: rcons s y) -> uniq (x :: rcons t y) -> s = t.
Proof.
case: girth => which; rewrite which.
  case: s t => [|s []] // [|t []] // _ _ /and3P[e1 e2 _] /and3P[e3 e4 _].
  by rewrite /= !inE => /andP[/norP[_ /eqP /(adjacent_square e1 e2 e3 e4) ->]].
case: s t => [|s [|s' []]] // [|t [|t' []]] // _ _ /and4P[e1 e2 e3 _] /and4P[f1 f2 f3 _].
have apart (u v : vertex) : uniq [:: x; u; v; y] -> x <> v /\ u <> y.
  by rewrite /= !inE !negb_or => /and3P[/and3P[_ /eqP ? _] /andP[_ /eqP ?] _].
move=> /apart[n1 n2] /apart[n3 n4] {apart}.
have [same|/eqP n5] := eqVneq s t.
  by rewrite -same in f2 *; rewrite (adjacent_square e2 e3 f2 f3 n2).
have [same|/eqP n6] := eqVneq s' t'.
  by rewrite -same in f2; case: (n5 (adjacent_square e1 e2 f1 f2 n1)).
have hexagon := linked_no_hexagon girth prime_q which; exfalso.
case: x s s' y e1 e2 e3 t t' f1 f2 f3 n1 n2 n3 n4 n5 n6 => x [] s //= [] s' //= [] y //= e1 e2 e3
  [] t //= [] t' //= f1 f2 f3 *.
  by apply: (hexagon _ _ _ _ _ _ e1 e2 e3 f3 f2 f1); congruence.
by apply: (hexagon _ _ _ _ _ _ e2 e3 f3 f2 f1 e1); congruence.
Qed.

Section Pattern.
Variables (j j' : nat) (z : seq (nat * nat)).
Local Notation U := ('I_j + 'I_j')%type.

Definition pattern (u v : U) :=
  match u, v with inl a, inr b | inr b, inl a => (a : nat, b : nat) \in z | _, _ => false end.
Definition branches := [forall u, forall w, exists v, pattern u v && (v != w)].

Definition placed (f : seq nat * seq nat) := [seq (nth 0 f.1 x.1, nth 0 f.2 x.2) | x <- z].
Definition embeddings := [seq f <- pairs (injections j (side g q)) (injections j' (side g q))
                          | all (fun x => linked x.1 x.2) (placed f)].

Lemma size_embeddings : branches -> size embeddings <= q ^ (j + j').
Proof.
move=> /'forall_forallP two; have -> : j + j' = #|{: U}| by rewrite card_sum !card_ord.
pose image f (u : U) : vertex :=
  match u with inl a => inl (nth 0 f.1 a) | inr b => inr (nth 0 f.2 b) end.
have valid f : f \in embeddings -> [/\ [/\ uniq f.1, size f.1 = j & all (gtn (side g q)) f.1]
                                    & [/\ uniq f.2, size f.2 = j' & all (gtn (side g q)) f.2]].
  rewrite mem_filter => /andP[_ /allpairsP[[h h'] [/= + + ->]]].
  by rewrite !mem_injections => /and3P[? /eqP ? ?] /and3P[? /eqP ? ?].
apply: (@few_embeddings _ pattern _ _ _ _ adjacent (port g q \o name) name q (g./2 - 2)
          _ _ _ _ one_path _ _ image).
- by case=> a [] b.
- by case.
- by move=> u w; have /existsP[v /andP[]] := two u w; exists v.
- exact: prime_gt0.
- by move=> v; apply: digit_small.
- case=> v [] w // [] w' //= e e' same.
    by rewrite (right_by_port girth prime_q e e' same).
  by rewrite (left_by_port girth prime_q e e' same).
- case: girth => which; rewrite [X in X./2]which //.
  by case=> [|[] x [|[] y [|[] w [|]]]] //=; rewrite ?andbF.
- by rewrite filter_uniq // allpairs_uniq ?injections_uniq // => -[? ?] [? ?].
- move=> [h1 h2] [h1' h2'] /valid[[_ /= s1 _] [_ s2 _]] /valid[[_ /= s1' _] [_ s2' _]] same.
  congr (_, _); apply: (@eq_from_nth _ 0); rewrite ?s1 ?s2 // => a lt.
    by case: (same (inl (Ordinal lt))).
  by case: (same (inr (Ordinal lt))).
- move=> f /valid[[u1 s1 _] [u2 s2 _]] [] a [] b // [/eqP].
    by rewrite nth_uniq ?s1 // => /eqP /val_inj ->.
  by rewrite nth_uniq ?s2 // => /eqP /val_inj ->.
- by move=> f; rewrite mem_filter all_map => /andP[/allP edge _] [] a [] b // /edge.
- have -> : q ^ (g./2 - 2).+1 = side g q by case: girth => ->.
  move=> f u /valid[[_ s1 /all_nthP small1] [_ s2 /all_nthP small2]].
  by case: u => a; [apply: small1; rewrite s1 | apply: small2; rewrite s2].
by move=> f f' [] a /= ->.
Qed.
End Pattern.

Section Placement.
(* The edges of the bad elements. *)
Variables (w : nat) (c : seq nat).
Hypothesis injected : c \in injections w (edges g q).
Local Notation lefts := (map (left_end q) c).
Local Notation rights := (map (right_end g q) c).
Hypothesis left_paired : paired lefts.
Hypothesis right_paired : paired rights.

Let used l r := (l, r) \in map (ends g q) c.

Local Lemma used_linked l r : used l r -> linked l r.
Proof.
move: injected; rewrite mem_injections => /and3P[_ _ /allP small] /mapP[e /small lt eq].
by rewrite /Graphs.linked eq map_f ?mem_iota.
Qed.

Local Lemma used_in l r : used l r -> l \in lefts /\ r \in rights.
Proof. by case/mapP=> e ce [-> ->]; rewrite !map_f. Qed.

Local Lemma distinct : uniq c. Proof. by move: injected; rewrite mem_injections => /andP[]. Qed.

Local Lemma next_right l r : used l r -> exists2 r', used l r' & r' <> r.
Proof.
case/mapP=> e /(partner distinct left_paired)[e' [ce /eqP ne same]] [-> ->].
exists (right_end g q e'); first by rewrite -same; apply: (map_f (ends g q)).
by move=> same'; apply/ne/(ends_inj girth prime_q); congr (_, _).
Qed.

Local Lemma next_left l r : used l r -> exists2 l', used l' r & l' <> l.
Proof.
case/mapP=> e /(partner distinct right_paired)[e' [ce /eqP ne same]] [-> ->].
exists (left_end q e'); first by rewrite -same; apply: (map_f (ends g q)).
by move=> same'; apply/ne/(ends_inj girth prime_q); congr (_, _).
Qed.

Local Lemma used_no_square : no_square used.
Proof. by move=> *; apply: (linked_no_square girth prime_q); apply: used_linked. Qed.

Theorem many_blocks : 0 < size c -> g./2 <= blocks lefts /\ g./2 <= blocks rights.
Proof.
move/(mem_nth 0)/(map_f (ends g q)) => edge.
have hexagon : g = 8 -> no_hexagon used.
  move=> eight l1 r1 l2 r2 l3 r3 *.
  by apply: (@linked_no_hexagon _ _ girth prime_q eight l1 r1 l2 r2 l3 r3) => //;
    apply: used_linked.
split.
  by apply: many_vertices girth used_no_square hexagon next_right next_left _ edge
    => l r /used_in[].
apply: (@many_vertices g (fun r l => used l r) _ _ _ girth _ _ _ _ _ edge).
- by move=> r l r' l' e1 e2 e3 e4; case: (used_no_square e1 e4 e3 e2); auto.
- move=> eight r1 l1 r2 l2 r3 l3 e1 e2 e3 e4 e5 e6 *.
  by apply: (hexagon eight _ _ _ _ _ _ e2 e3 e4 e5 e6 e1).
- by move=> r l /next_left.
- by move=> r l /next_right.
by move=> r l /used_in[].
Qed.

Lemma ends_small : all (gtn (side g q)) lefts /\ all (gtn (side g q)) rights.
Proof.
move: injected; rewrite mem_injections !all_map => /and3P[_ _ /allP small].
by split; apply/allP => e /small /= lt; rewrite ?left_small ?right_small.
Qed.

Lemma has_shape j j' : spread j lefts -> spread j' rights -> exists z f,
  [/\ z \in shapes w j j', branches j j' z, f \in embeddings j j' z
    & map (ends g q) c = placed z f].
Proof.
move=> /spread_pattern /(_ ends_small.1)[h [hj hs p]].
move=> /spread_pattern /(_ ends_small.2)[h' [hj' hs' p']].
pose z := [seq (index x.1 h, index x.2 h') | x <- map (ends g q) c]; exists z, (h, h').
have back : map (ends g q) c = placed z (h, h').
  by rewrite /placed -map_comp [RHS]map_id_in // => -[l r] /used_in[? ?];
    rewrite /= !nth_index ?hs ?hs'.
have named a b : (a, b) \in z -> used (nth 0 h a) (nth 0 h' b).
  by move=> ab; rewrite /used back; apply/mapP; exists (a, b).
have labelled l r : used l r -> (index l h, index r h') \in z.
  by move=> lr; apply/mapP; exists (l, r).
move: (hj) (hj') injected; rewrite !mem_injections.
move=> /and3P[uh /eqP len _] /and3P[uh' /eqP len' _] /and3P[_ /eqP total _].
have ranges x : x \in z -> x.1 < size h /\ x.2 < size h'.
  by case/mapP=> -[l r] /used_in[? ?] ->; rewrite !index_mem hs hs'.
split=> //.
- rewrite mem_filter; apply/andP; split; last first.
    rewrite !size_map total in p p'; have := allpairs_f zip p p'.
    by rewrite /z -!map_comp zip_map.
  have -> : uniq z.
    by move: distinct; rewrite -(map_inj_uniq (ends_inj girth prime_q)) back => /map_uniq.
  apply/hasPn => -[a b] ab; apply/hasPn => -[a' b'] ab' /=.
  rewrite !joinsE !eqnE; case: ifP => // differ; case: ifP => // cross; apply/negP => cross'.
  have [/= la lb] := ranges _ ab; have [/= la' lb'] := ranges _ ab'.
  have [] := used_no_square (named _ _ ab) (named _ _ cross') (named _ _ ab') (named _ _ cross);
    by move/eqP; rewrite nth_uniq // => same; rewrite same ?orbT in differ.
- have either u v v' : pattern z u v -> pattern z u v' -> v <> v' ->
      [forall w : 'I_j + 'I_j', exists v, pattern z u v && (v != w)].
    move=> uv uv' /eqP ne; apply/forallP => x; apply/existsP.
    by have [<-|nx] := eqVneq v x; [exists v'; rewrite uv' eq_sym | exists v; rewrite uv].
  subst j j'; apply/forallP => -[] a.
    have /mapP[e /(map_f (ends g q)) edge eq] : nth 0 h a \in lefts by rewrite -hs mem_nth.
    have [r edge' ne] := next_right edge.
    have [_ lt] := ranges _ (labelled _ _ edge); have [_ lt'] := ranges _ (labelled _ _ edge').
    have label : index (left_end q e) h = a by rewrite -eq index_uniq.
    apply: (either _ (inr (Ordinal lt')) (inr (Ordinal lt))); try by rewrite /= -label labelled.
    by case=> /(congr1 (nth 0 h')); rewrite !nth_index -?index_mem.
  have /mapP[e /(map_f (ends g q)) edge eq] : nth 0 h' a \in rights by rewrite -hs' mem_nth.
  have [l edge' ne] := next_left edge.
  have [lt _] := ranges _ (labelled _ _ edge); have [lt' _] := ranges _ (labelled _ _ edge').
  have label : index (right_end g q e) h' = a by rewrite -eq index_uniq.
  apply: (either _ (inl (Ordinal lt')) (inl (Ordinal lt))); try by rewrite /= -label labelled.
  by case=> /(congr1 (nth 0 h)); rewrite !nth_index -?index_mem.
by rewrite mem_filter -back (allpairs_f pair hj hj') andbT; apply/allP => -[l r] /used_linked.
Qed.
End Placement.

Theorem count_hiding w j j' :
  count (fun c => spread j (map (left_end q) c) && spread j' (map (right_end g q) c))
        (injections w (edges g q)) <= size (shapes w j j') * q ^ (j + j').
Proof.
apply: (@leq_trans (size [seq placed z f | z <- filter (branches j j') (shapes w j j'),
                                           f <- embeddings j j' z])).
  rewrite -size_filter -(size_map (map (ends g q))); apply: uniq_leq_size.
    by rewrite (map_inj_uniq (inj_map (ends_inj girth prime_q))) filter_uniq ?injections_uniq.
  move=> y /mapP[c]; rewrite mem_filter => /andP[/andP[left right] injected] ->.
  have [z [f [shape two fits ->]]] :=
    has_shape injected (andP left).1 (andP right).1 left right.
  by apply/allpairsPdep; exists z, f; rewrite mem_filter two.
rewrite size_allpairs_dep; elim: (shapes w j j') => //= z rest IH; rewrite mulSn.
by case: ifP => [/size_embeddings few|_]; [apply: leq_add | apply: leq_trans IH (leq_addl _ _)].
Qed.
End Hiding.
