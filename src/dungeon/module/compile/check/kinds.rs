//! Checks of objects, and of the hero's pack.

use super::checker::Checker;
use crate::dungeon::module::{
    Class, HeroKind, PACK_SIZE,
    compile::{problems::quoted, sort::Sort},
};

impl Checker<'_> {
    pub fn launchers(&self) {
        for (index, kind) in self.module.objects.iter().enumerate() {
            if let Some(ammo) =
                kind.ammo.map(|id| &self.module[id]).filter(|ammo| ammo.class != Class::Ammo)
            {
                let message = format!(
                    "this launcher has no ammunition: {} is not of class `ammo`",
                    quoted(&ammo.id)
                );
                self.complain(Sort::Object, index, message);
            }
        }
    }

    pub fn packs(&self) {
        for (index, hero) in self.module.heroes.iter().enumerate() {
            self.pack(index, hero);
        }
    }

    fn pack(&self, index: usize, hero: &HeroKind) {
        let mut objects = 0;
        for loot in &hero.pack {
            let Some(id) = loot.kind() else {
                return self.complain(
                    Sort::Hero,
                    index,
                    "the hero's pack names its objects by id, not by chance",
                );
            };
            objects += if self.module[id].stacks() { 1 } else { loot.count.unwrap_or(1) as usize };
        }
        if objects > PACK_SIZE {
            self.complain(
                Sort::Hero,
                index,
                format!("the pack has {objects} objects, and holds {PACK_SIZE}"),
            );
        }
    }
}
