//! What the bot does once the plain way on has failed it. It knows no module's names, so it tries
//! everything once, and everything again after any news, until a whole round has brought none.

mod aftermath;
mod chores;
mod plan;
mod questioning;
mod ways;
