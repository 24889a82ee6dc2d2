//! What the macro's cost rule means.

use super::Point;
use crate::error::{Culprit, Result, fail};

/// A cost rule, as an expression in checked `i64`.
#[derive(Debug)]
pub enum Rule {
    /// A constant.
    Number(i64),
    /// The x of the tile that is left.
    FromX,
    /// Its y.
    FromY,
    /// The x of the tile that is landed on.
    ToX,
    /// Its y.
    ToY,
    /// An operator, the tag that its errors carry, and its operands.
    Apply(Operator, usize, Box<(Rule, Rule)>),
}

/// The binary operators. Negation is `0 - a`, and `a.abs()` is `a.abs_diff(0)`.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    AbsDiff,
    Min,
    Max,
    Pow,
}

impl Rule {
    /// The rule's value for one move.
    pub fn evaluate(&self, from: Point, to: Point) -> Result<i64> {
        Ok(match self {
            Self::Number(number) => *number,
            Self::FromX => from.x,
            Self::FromY => from.y,
            Self::ToX => to.x,
            Self::ToY => to.y,
            Self::Apply(operator, tag, operands) => {
                let left = operands.0.evaluate(from, to)?;
                let right = operands.1.evaluate(from, to)?;
                match operator.apply(left, right) {
                    Ok(value) => value,
                    Err((cause, fix)) => fail!(
                        Culprit::Tagged(*tag),
                        "{cause} in the cost rule, for the move from {from} to {to}; {fix}"
                    ),
                }
            }
        })
    }
}

impl Operator {
    /// The value, or a cause and a fix.
    fn apply(self, a: i64, b: i64) -> std::result::Result<i64, (&'static str, &'static str)> {
        let value = match self {
            Self::Divide | Self::Remainder if b == 0 => {
                return Err(("division by zero", "guard the divisor, as with `.max(1)`"));
            }
            Self::Pow if b < 0 => {
                return Err(("a negative exponent", "guard it, as with `.max(0)`"));
            }
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide => a.checked_div(b),
            Self::Remainder => a.checked_rem(b),
            Self::AbsDiff => i64::try_from(a.abs_diff(b)).ok(),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
            // From 64 on, only 0, 1 and -1 do not overflow, and for them only parity counts.
            Self::Pow => a.checked_pow(b.min(64 + b % 2) as u32),
        };
        value.ok_or(("overflow", "keep each step within `i64`"))
    }
}
