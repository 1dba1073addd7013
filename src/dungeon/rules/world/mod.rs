//! What happens alike whoever or whatever causes it. There is one way each to move
//! (`movement::move_to`), to wound (`damage::wound`), to fly (`projectile::fly`) and to change a
//! square (`Level::set_terrain`).

pub mod attitude;
pub mod conditions;
pub mod damage;
pub mod dealings;
pub mod healing;
pub mod hidden;
pub mod inventory;
pub mod movement;
pub mod projectile;
pub mod sight;
pub mod stairs;
pub mod story;
pub mod substances;
pub mod vitals;
