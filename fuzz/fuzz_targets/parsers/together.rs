// What the targets for circuits and contracts share with their seeded twin in tests/command.

#[path = "../../../tests/command/compare/contracts.rs"]
mod contracts;
#[path = "../../../tests/properties/damage.rs"]
mod damage;
#[allow(dead_code)]
#[path = "../../../tests/command/compare/damaged.rs"]
mod damaged;
