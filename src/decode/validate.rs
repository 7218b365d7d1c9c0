//! Validation of a whole value. One visit lists its groups, and one for each group gathers a batch.
//! A last visit finds the path to a bad element, or else tests the value's other conditions.

use super::traits::Gather;
use super::{Element, LoadError, Points, Visitor};
use crate::batch::Checker;
use crate::error::{Invalid, Reason};
use alloc::{borrow::Cow, vec::Vec};
use core::any::{Any, TypeId};
use core::fmt::Debug;

/// Shorter slices are copied together, so that they still fill the lanes.
const LEAST_BORROWED: usize = 64;

/// `is_ambient` says that every element is known to be in its ambient group.
pub(super) fn validate<V: Points + ?Sized>(
    checker: &mut Checker,
    value: &V,
    is_ambient: bool,
) -> Result<(), LoadError> {
    let mut groups = Groups(Vec::new());
    value.visit(&mut groups);
    groups.0.iter().try_for_each(|(_, validate)| validate(checker, value, is_ambient))?;
    conditions(value)
}

/// Tests all that must hold of a value but membership.
pub(super) fn conditions<V: Points + ?Sized>(value: &V) -> Result<(), LoadError> {
    find(value, Wanted::FailedCondition).map_or(Ok(()), Err)
}

/// Checks the elements of type `T`.
pub(super) fn group<T: Element, V: Points + ?Sized>(
    checker: &mut Checker,
    value: &V,
    is_ambient: bool,
) -> Result<(), LoadError> {
    let mut batch = OfGroup::<T>(Vec::new());
    value.visit(&mut batch);
    let parts: Vec<&[T]> = batch.0.iter().map(AsRef::as_ref).collect();
    let profile = T::profile();
    checker.first_invalid(&profile.list(&parts), is_ambient).map_or(
        Ok(()),
        |Invalid { index, reason }| {
            let wanted = Wanted::Element { group: TypeId::of::<T>(), skip: index, reason };
            Err(find(value, wanted).unwrap_or(reason.into()))
        },
    )
}

type Validate<V> = fn(&mut Checker, &V, bool) -> Result<(), LoadError>;

/// The groups that occur in a `V`, in order.
struct Groups<V: ?Sized>(Vec<(TypeId, Validate<V>)>);

impl<'a, V: Points + ?Sized> Gather<'a> for Groups<V> {
    fn elements<T: Element>(&mut self, _: impl FnOnce() -> Cow<'a, [T]>, _: bool) {
        if self.0.iter().all(|(known, _)| *known != TypeId::of::<T>()) {
            self.0.push((TypeId::of::<T>(), group::<T, V>));
        }
    }
}

/// All elements of type `T`, in order.
struct OfGroup<'a, T: Clone>(Vec<Cow<'a, [T]>>);

impl<'a, T: Element> Gather<'a> for OfGroup<'a, T> {
    fn elements<U: Element>(&mut self, elements: impl FnOnce() -> Cow<'a, [U]>, _: bool) {
        // A borrowed slice cannot be downcast, but the identity function on such slices can.
        type Cast<U, T> = for<'x> fn(Cow<'x, [U]>) -> Cow<'x, [T]>;
        let identity: Cast<U, U> = |elements| elements;
        let Some(cast) = (&identity as &dyn Any).downcast_ref::<Cast<U, T>>() else { return };
        match (cast(elements()), self.0.last_mut()) {
            (long, _) if long.len() >= LEAST_BORROWED => self.0.push(long),
            (short, Some(Cow::Owned(copied))) => copied.extend_from_slice(&short),
            (short, _) => self.0.push(Cow::Owned(short.into_owned())),
        }
    }
}

macro_rules! without_paths {
    ($([$($generics:tt)*] $visitor:ty),*) => {$(
        impl<'a, $($generics)*> Visitor<'a> for $visitor {
            fn field<P: Points + ?Sized>(&mut self, _: &str, value: &'a P) {
                value.visit(self);
            }
            fn item<P: Points + ?Sized>(&mut self, _: &dyn Debug, value: &'a P) {
                value.visit(self);
            }
        }
    )*};
}
without_paths!([V: Points + ?Sized] Groups<V>, [T: Element] OfGroup<'a, T>);

fn find<V: Points + ?Sized>(value: &V, wanted: Wanted) -> Option<LoadError> {
    let mut finder = Finder { wanted, error: None };
    value.visit(&mut finder);
    finder.error
}

enum Wanted {
    /// The one that comes after `skip` others of its group.
    Element {
        group: TypeId,
        skip: usize,
        reason: Reason,
    },
    FailedCondition,
}

/// Looks for a fault, and names its place on the way back out.
struct Finder {
    wanted: Wanted,
    error: Option<LoadError>,
}

impl Finder {
    fn search<P: Points + ?Sized>(&mut self, value: &P, name: impl FnOnce(LoadError) -> LoadError) {
        if self.error.is_none() {
            value.visit(self);
            self.error = self.error.take().map(name);
        }
    }
}

impl<'a> Gather<'a> for Finder {
    fn elements<T: Element>(&mut self, elements: impl FnOnce() -> Cow<'a, [T]>, indexed: bool) {
        let Wanted::Element { group, skip, reason } = &mut self.wanted else { return };
        if self.error.is_none() && *group == TypeId::of::<T>() {
            match skip.checked_sub(elements().len()) {
                Some(rest) => *skip = rest,
                None if indexed => self.error = Some(LoadError::from(*reason).at(skip)),
                None => self.error = Some((*reason).into()),
            }
        }
    }

    fn condition(&mut self, test: impl FnOnce() -> Result<(), LoadError>) {
        if self.error.is_none() && matches!(self.wanted, Wanted::FailedCondition) {
            self.error = test().err();
        }
    }
}

impl<'a> Visitor<'a> for Finder {
    fn field<P: Points + ?Sized>(&mut self, name: &str, value: &'a P) {
        self.search(value, |error| error.in_field(name));
    }
    fn item<P: Points + ?Sized>(&mut self, key: &dyn Debug, value: &'a P) {
        self.search(value, |error| error.at(key));
    }
}
