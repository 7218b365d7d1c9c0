//! Table 2: the curves of small discriminant over the scalar field of BLS12-381.

use ark_ed_on_bls12_381_bandersnatch::Fq;
use num_bigint::BigInt;
use num_integer::Integer;

use super::modulus;
use crate::cm;
use crate::integers::{Factors, TRIAL_DIVISION_BOUND, factor};
use crate::table::{Table, beside};

const LAST_DISCRIMINANT: u32 = 292;

/// The middle factors in Table 2, of up to 105 bits, which Pollard's rho cannot find. They only
/// serve as trial divisors: a wrong one could leave an order unfactored, and no more.
#[rustfmt::skip]
const DIVISORS: [u128; 51] = [
    19829809, 2514214987, 423384683867248993, 43558993, 69032539613749, 1645861201, 75881076241177,
    86906511869757553, 2508409, 2529403, 254760293, 1327789373, 19609848837063073,
    159032890827948314857, 52437899, 346160718017, 46253594704380463613, 9269797,
    17580060420191283788101, 10779490483, 433275286013779991, 29402034080953,
    2970884754778276642175743, 39628279, 1626653036429383, 61223923, 3479887483, 56938338857,
    8474085246072233, 8478452882270519617659314063, 16984307, 24567897636186592260640293583411,
    69487476515565975361139, 101235113104036296384208928969, 32299799971,
    11131315086725327441688173207, 533874022134253, 28469787063396608749, 1702319, 2827715661581,
    2246269, 12543757399, 2818746796297, 2134790941497418864559, 78797899, 323360863688748558301,
    16664750312513, 5220799, 2671917733, 24012883, 32483123,
];

/// The paper's bits of security, highest first.
pub const PRINTED: [(u32, &[u64]); 16] = [
    (3, &[118, 77, 65, 41, 14, 13]),
    (4, &[59, 57, 37, 37]),
    (8, &[126, 122]),
    (11, &[73, 69]),
    (19, &[110, 74]),
    (24, &[86, 53]),
    (51, &[120, 112]),
    (67, &[79, 67]),
    (88, &[66, 61]),
    (132, &[92, 73]),
    (136, &[87, 62]),
    (228, &[114, 81]),
    (244, &[89, 88]),
    (264, &[83, 82]),
    (276, &[88, 70]),
    (292, &[92, 86]),
];

fn is_fundamental(d: u32) -> bool {
    let is_square_free = |n: u32| (2..=n.isqrt()).all(|i| !n.is_multiple_of(i * i));
    match d % 16 {
        3 | 7 | 11 | 15 => is_square_free(d),
        4 | 8 => is_square_free(d / 4),
        _ => false,
    }
}

fn factor_order(order: &BigInt) -> Factors {
    let (mut rest, mut known) = (order.clone(), vec![]);
    for divisor in DIVISORS.map(BigInt::from) {
        while rest.is_multiple_of(&divisor) {
            rest /= &divisor;
            known.push(divisor.clone());
        }
    }
    let mut factors = factor(&rest, 0);
    for part in known.iter().map(|divisor| factor(divisor, 0)) {
        factors.composites.extend(part.composites);
        part.primes.into_iter().for_each(|(p, e)| *factors.primes.entry(p).or_default() += e);
    }
    factors
}

/// Half the bits of the largest prime. If a part stays composite, only an upper bound.
fn security(factors: &Factors) -> u64 {
    let trial_bits = u64::from(TRIAL_DIVISION_BOUND.ilog2());
    let hidden = factors.composites.iter().map(|part| part.bits() - trial_bits);
    factors.primes.keys().map(BigInt::bits).chain(hidden).max().unwrap_or(0) / 2
}

/// With pN for a prime, and cN for a composite, of N bits.
fn abbreviated(factors: &Factors) -> String {
    let primes = factors.primes.iter().map(|(prime, &exponent)| {
        let base = if prime.bits() > 20 { format!("p{}", prime.bits()) } else { prime.to_string() };
        if exponent > 1 { format!("{base}^{exponent}") } else { base }
    });
    let composites = factors.composites.iter().map(|part| format!("c{}", part.bits()));
    primes.chain(composites).collect::<Vec<_>>().join(" * ")
}

pub fn table() -> Table {
    let mut table = Table::new(row!["-D", "Security, bits", "Order"]);
    for d in (1..=LAST_DISCRIMINANT).filter(|&d| is_fundamental(d)) {
        let mut curves: Vec<_> = cm::orders(&modulus::<Fq>(), d).iter().map(factor_order).collect();
        curves.sort_by_key(|factors| std::cmp::Reverse(security(factors)));
        let printed = PRINTED.iter().find(|(other, _)| *other == d);
        for (i, factors) in curves.iter().enumerate() {
            let at_most = if factors.composites.is_empty() { "" } else { "<=" };
            let ours = format!("{at_most}{}", security(factors));
            let theirs = printed.map_or("absent".into(), |(_, bits)| bits[i].to_string());
            table.push(row![format!("-{d}"), beside(ours, theirs), abbreviated(factors)]);
        }
    }
    table.note("pN is a prime, and cN a composite, of N bits.")
}
