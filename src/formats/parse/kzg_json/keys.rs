//! The keys of Ethereum's JSON files, and which of them belong together.

use crate::formats::curves::Group::{self, G1, G2};
use crate::formats::parse::json::is_same_but_for_case;
use crate::formats::part::Ethereum::{
    self, Block, PowersG1, PowersG2, Products, PublicKey, PublicKeys, Signature, Signatures,
};
use Meaning::{Count, Other, Part, Participants, Points, Wholes};
use alloc::{collections::BTreeMap, format, string::String};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Points(Group, Ethereum),
    /// A list of sub-transcripts.
    Wholes,
    /// An object that is part of its sub-transcript.
    Part,
    Count,
    /// A list with an entry for each participant, and no points.
    Participants,
    Other,
}

const KEYS: &[(&str, Meaning)] = &[
    ("g1_monomial", Points(G1, PowersG1)),
    ("g1_lagrange", Points(G1, Block)),
    ("g2_monomial", Points(G2, PowersG2)),
    ("setup_G1", Points(G1, PowersG1)),
    ("setup_G1_lagrange", Points(G1, Block)),
    ("setup_G2", Points(G2, PowersG2)),
    ("roots_of_unity", Other),
    ("transcripts", Wholes),
    ("contributions", Wholes),
    ("numG1Powers", Count),
    ("numG2Powers", Count),
    ("powersOfTau", Part),
    ("G1Powers", Points(G1, PowersG1)),
    ("G2Powers", Points(G2, PowersG2)),
    ("witness", Part),
    ("runningProducts", Points(G1, Products)),
    ("potPubkeys", Points(G2, PublicKeys)),
    ("potPubkey", Points(G2, PublicKey)),
    ("blsSignatures", Points(G1, Signatures)),
    ("blsSignature", Points(G1, Signature)),
    ("bls_signature", Points(G1, Signature)),
    ("participantIds", Participants),
    ("participantEcdsaSignatures", Participants),
    ("ecdsaSignature", Other),
];

/// The keys whose numbers must all agree, for G1 and for G2. The first is the stated count.
const G1_LISTS: &[&str] =
    &["numG1Powers", "G1Powers", "g1_monomial", "g1_lagrange", "setup_G1", "setup_G1_lagrange"];
const G2_LISTS: &[&str] = &["numG2Powers", "G2Powers", "g2_monomial", "setup_G2"];

/// Today's keys, the old ones, and those of the ceremony.
const STYLES: [&[&str]; 3] = [
    &["g1_monomial", "g1_lagrange", "g2_monomial"],
    &["setup_G1", "setup_G1_lagrange", "setup_G2"],
    &["G1Powers", "G2Powers"],
];

/// The number of points, or the count, under each known key of an object and its parts.
pub(super) type Tally = BTreeMap<&'static str, u64>;

pub(super) fn find(key: &str) -> Option<(&'static str, Meaning)> {
    KEYS.iter().copied().find(|(known, _)| *known == key)
}

/// In any case.
pub(in crate::formats::parse) fn is_known(key: &str) -> bool {
    KEYS.iter().any(|(known, _)| is_same_but_for_case(key, known))
}

/// Whether the keys make up a whole setup or sub-transcript; false if they are no part of one.
pub(super) fn is_whole(tally: &Tally) -> Result<bool, String> {
    if !tally.keys().any(|key| matches!(find(key), Some((_, Points(..) | Count)))) {
        return Ok(false);
    }
    // Loaders differ on which they take.
    let mut styles =
        STYLES.iter().filter_map(|keys| keys.iter().find(|key| tally.contains_key(*key)));
    if let Some((one, other)) = styles.next().zip(styles.next()) {
        return Err(format!("{one} and {other} are keys of two different setups"));
    }
    let is_setup = G1_LISTS[2..].iter().chain(&G2_LISTS[2..]).any(|key| tally.contains_key(key));
    for keys in [G1_LISTS, G2_LISTS] {
        let present = || keys.iter().filter_map(|&key| Some((key, *tally.get(key)?)));
        let missing = if is_setup {
            present().all(|(key, _)| key == keys[0]).then_some(keys[2])
        } else {
            keys[..2].iter().copied().find(|key| !tally.contains_key(key))
        };
        if let Some(key) = missing.or(present().find(|(_, len)| *len == 0).map(|(key, _)| key)) {
            return Err(format!("{key} is missing or empty"));
        }
        for ((first, stated), (other, len)) in present().zip(present().skip(1)) {
            if len != stated {
                let verb = if first == keys[0] { "is" } else { "has" };
                return Err(format!("{first} {verb} {stated}, but {other} has {len} points"));
            }
        }
    }
    Ok(true)
}
