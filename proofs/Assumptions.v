(* ./check fails unless each of these answers "Closed under the global context". *)
From mathcomp Require Import all_ssreflect.
From BatchSubgroup Require Import Statement Certify Sound Examples Table Replay.

Check (sound : forall facts plan bits, certify facts plan bits -> secure facts plan bits).
Print Assumptions sound.

Definition the_rest := (a_real_plan_is_secure, one_round_too_few, the_hypotheses_can_hold,
  subsets_at_128, the_claim_can_fail, the_levels_agree, real_plans_are_secure, the_faults_agree,
  compressions_agree, rounds_agree).
Print Assumptions the_rest.
