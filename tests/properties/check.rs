//! Every way to check a batch agrees with the definition.

use super::twin::Twin;
use arbitrary::{Result, Unstructured};
use batch_subgroup::{Checker, Method, Reason, is_member};
use rand_chacha::{ChaCha20Rng, rand_core::SeedableRng};

/// Long enough for two stages of compression at the lower levels.
const MAX_LEN_LOG: u32 = 13;

pub fn holds<T: Twin>(u: &mut Unstructured<'_>) -> Result<()> {
    let method = *u.choose(&[Method::Auto, Method::Auto, Method::TwoStep, Method::Exact])?;
    let longest = 1 << u.int_in_range(0..=if method == Method::Auto { MAX_LEN_LOG } else { 6 })?;
    let len = longest - u.int_in_range(0..=longest / 2)?;
    let checker = match u.arbitrary()? {
        Some(seed) => Checker::from_rng(&mut ChaCha20Rng::seed_from_u64(seed)),
        None => Checker::deterministic(),
    };
    let mut checker = checker.method(method).security_bits(u.int_in_range(64..=140)?);

    let members = (0..u.int_in_range(1..=4)?).map(|_| T::draw(u, false));
    let members = members.collect::<Result<Vec<_>>>()?;
    let mut batch: Vec<_> = members.into_iter().cycle().take(len).collect();
    let mut faults = vec![None; len];
    for _ in 0..u.int_in_range(0..=3)? {
        let element = T::draw(u, true)?;
        let fault = element.fault();
        assert_eq!(is_member(&element), fault.is_none(), "{element:?}");
        // Copies of one error are what cancels most easily.
        let places = (u.choose_index(len)?..len).step_by(u.int_in_range(1..=len)?);
        for place in places.take(u.int_in_range(1..=64)?) {
            (batch[place], faults[place]) = (element, fault);
        }
    }

    let valid = faults.iter().all(Option::is_none);
    let outside = faults.iter().position(|fault| fault.is_some_and(|f| f != Reason::NotInSubgroup));
    let verdict = checker.check(&batch);
    assert_eq!((verdict.is_ok(), verdict.err().and_then(|error| error.index())), (valid, outside));
    if u.arbitrary()? {
        let expected = faults.iter().enumerate().filter_map(|(i, fault)| Some((i, (*fault)?)));
        assert!(
            checker.find_invalid(&batch).iter().map(|bad| (bad.index, bad.reason)).eq(expected)
        );
    } else {
        // With a point off the curve the verdict is free, but it must not panic.
        let assuming = checker.check_assuming_on_curve(&batch);
        assert!(outside.is_some() || assuming == verdict);
        let mut stream = checker.stream().chunk_len(len.div_ceil(u.int_in_range(1..=3)?));
        assert_eq!(stream.extend_from_slice(&batch).and(stream.finish()).is_ok(), valid);
    }
    Ok(())
}
