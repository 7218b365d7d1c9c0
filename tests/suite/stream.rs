//! Elements that arrive over time.

use crate::hostile::order_3;
use crate::support::{checker, members};
use ark_bls12_381::G1Affine;
use batch_subgroup::Error;

#[test]
fn a_stream_checks_every_chunk_and_the_last_partial_one() {
    let clean = members::<G1Affine>(250);
    for chunk_len in [0, 100, 125, usize::MAX] {
        for bad in [None, Some(0), Some(99), Some(100), Some(249)] {
            let (mut batch, mut checker) = (clean.clone(), checker(0));
            bad.into_iter().for_each(|index| batch[index] = order_3());
            let mut stream = checker.stream().chunk_len(chunk_len);
            let _ = stream.push(batch[0]);
            let _ = stream.extend_from_slice(&batch[1..]);
            assert_eq!(stream.finish(), bad.map_or(Ok(()), |_| Err(Error::NotInSubgroup)));
        }
    }
    assert_eq!(checker(0).stream::<G1Affine>().finish(), Ok(()));
}

#[test]
fn a_stream_error_is_sticky_and_counts_from_the_start() {
    let (mut batch, mut checker) = (members::<G1Affine>(50), checker(0));
    batch[27].x = batch[28].x;
    let error = Err(Error::NotOnCurve { index: 27 });
    let mut stream = checker.stream().chunk_len(20);
    assert_eq!(stream.extend_from_slice(&batch[..29]), Ok(()));
    assert_eq!((stream.pushed(), stream.checked()), (29, 20));
    // Below what is already waiting.
    let mut stream = stream.chunk_len(5);
    assert_eq!(stream.extend_from_slice(&batch[29..]), error);
    assert_eq!(stream.push(batch[0]), error);
    assert_eq!((stream.pushed(), stream.checked()), (29, 20));
    assert_eq!(stream.finish(), error);
}
