use crate::bounds::Certified;
use crate::engine::{CoinSource, Settings};
use crate::plan::Method;
use crate::testing::{Wide, coins};
use core::mem::discriminant;

#[test]
fn a_fork_keeps_the_level_and_the_source_and_shares_no_coins() {
    let seeded = || CoinSource::Seeded(coins(1).into());
    let settings = |source| Settings { source, bits: 77, method: Method::TwoStep };
    for source in [CoinSource::System, seeded(), CoinSource::Hashed, CoinSource::Missing] {
        let mut parent = settings(source);
        let fork = parent.fork();
        assert_eq!((fork.bits, fork.method), (77, Method::TwoStep));
        assert_eq!(discriminant(&fork.source), discriminant(&parent.source));
    }
    let (profile, mut parent) = (Wide::profile(2), settings(seeded()));
    let [a, b, c] = [parent.fork(), parent.fork(), parent]
        .map(|mut own| own.coins(&profile.list(&[]), &Certified::exact(), 0).unwrap().words(4));
    assert!(a != b && b != c && a != c);
}
