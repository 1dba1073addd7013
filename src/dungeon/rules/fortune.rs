//! Effects on the hero's gear, purse and knowledge.

use super::{
    Event, Game, HeroEvent, Item, ItemEvent, Letter, MonsterEvent, Slot, Stat, Status, Who,
    body::{Actor, CEILING},
    effects::Occasion,
    spawn,
};
use crate::{
    base::grid::Pos,
    dungeon::module::{Action, Cache, Class, Condition, Id, ObjectId, Power, Rumour, Terrain},
};

const TURNS_A_THIEF_RUNS: u16 = 20;

impl Game {
    pub(super) fn change_fortune(&mut self, action: &Action, occasion: Occasion) {
        // What a monster does to another monster, or a trap to one, leaves the hero out of it.
        if occasion.source != Actor::Hero
            && occasion.target != Some(Actor::Hero)
            && !matches!(action, Action::Say(_))
        {
            return;
        }
        match action {
            Action::Feed(turns) => {
                self.note(HeroEvent::Fed(*turns));
                self.change_food(*turns);
            }
            Action::Strength(points) => self.change_talent(Stat::Strength, *points),
            Action::Dexterity(points) => self.change_talent(Stat::Dexterity, *points),
            Action::Vigor(points) => {
                self.change_vigor(*points);
                if *points < 0 {
                    self.jolt_awake(Actor::Hero);
                }
                self.note(HeroEvent::Vigor(*points));
            }
            Action::Experience(points) => {
                self.note(HeroEvent::Wiser);
                self.gain_experience(*points);
            }
            Action::Gold(coins) => {
                self.note(HeroEvent::Gold((*coins).max(-self.hero.gold)));
                self.change_gold(*coins);
            }
            Action::Give(loot) => {
                for item in spawn::items(&self.module, loot, self.level.depth, &mut self.rng) {
                    self.receive(item);
                }
            }
            Action::Steal | Action::StealGold => self.rob(action, occasion.source),
            Action::EnchantWeapon(points) => self.enchant(Slot::Weapon, *points),
            Action::EnchantArmor(points) => self.enchant(Slot::Armor, *points),
            Action::DestroyArmor => {
                let worn = self.hero.pack.in_slot(Slot::Armor).map(|armor| armor.letter);
                let lost = worn.and_then(|letter| self.hero.pack.remove(letter));
                lost.into_iter().for_each(|armor| self.handled(armor, ItemEvent::Destroyed));
            }
            Action::Curse => self.curse(),
            Action::Uncurse => {
                self.change_pack(ItemEvent::Uncursed, |_, item| std::mem::take(&mut item.cursed))
            }
            Action::Recharge(charges) => self.change_pack(ItemEvent::Recharged, |class, item| {
                item.charges =
                    if class == Class::Wand { (item.charges + *charges as u8).min(99) } else { 0 };
                class == Class::Wand
            }),
            Action::Identify => self.identify_pack(),
            Action::Map => self.map_level(),
            Action::Reveal => {
                self.note(HeroEvent::Revealed);
                self.find(|_, _, _| true);
                while self.mark_hoard() {}
            }
            Action::Descend if self.can_fall() => self.scratch.is_falling = true,
            Action::Descend => self.note(HeroEvent::CouldNotFall),
            Action::Rumour(rumour) => self.hear(*rumour),
            Action::Learn(secret) if !self.knowledge.secrets.contains(secret) => {
                self.knowledge.secrets.push(*secret);
                self.note(HeroEvent::Learnt(*secret));
            }
            Action::Say(text) => self.tell(Event::Told(text.clone())),
            Action::Win(ending) => self.end(Status::Won(*ending)),
            // The rest need a living target, and had none.
            _ => {}
        }
    }

    /// Tells of each carried object for which `change` returns true.
    fn change_pack(&mut self, handling: ItemEvent, change: impl Fn(Class, &mut Item) -> bool) {
        for carried in self.hero.pack.iter_mut() {
            if change(self.module[carried.item.kind].class, &mut carried.item) {
                self.scratch.events.push(Event::Item(carried.item.clone(), handling));
            }
        }
    }

    /// Making gear better also frees it.
    fn enchant(&mut self, slot: Slot, points: i32) {
        let is_rustproof = slot == Slot::Armor && self.power(Power::Rustproof) > 0;
        let Some(carried) = self.hero.pack.iter_mut().find(|carried| carried.slot == Some(slot))
        else {
            return;
        };
        let item = &mut carried.item;
        let handling = match points {
            ..0 if is_rustproof || item.plus == 0 => ItemEvent::Unharmed,
            ..0 => ItemEvent::Worsened,
            _ => ItemEvent::Enchanted,
        };
        if handling != ItemEvent::Unharmed {
            item.plus = (item.plus + points).clamp(0, CEILING);
            item.cursed &= points < 0;
        }
        let item = item.clone();
        self.handled(item, handling);
    }

    fn curse(&mut self) {
        let is_open_to_it = |slot: Option<Slot>, item: &Item| {
            slot.is_some_and(|slot| slot != Slot::Quiver) && !item.cursed
        };
        let letters: Vec<Letter> = self
            .hero
            .pack
            .iter()
            .filter(|carried| is_open_to_it(carried.slot, &carried.item))
            .map(|carried| carried.letter)
            .collect();
        if let Some(carried) =
            self.rng.pick(&letters).and_then(|letter| self.hero.pack.get_mut(letter))
        {
            let item = carried.item.clone();
            carried.item.cursed = true;
            self.handled(item, ItemEvent::CurseFelt);
        }
    }

    /// A thief takes what is not in use, and runs.
    fn rob(&mut self, action: &Action, thief: Actor) {
        let Actor::Monster(index) = thief else { return };
        if !self.level.monsters[index].is_alive() {
            return;
        }
        if *action == Action::StealGold {
            let coins = (self.hero.gold / 3 + 5).min(self.hero.gold).min(CEILING);
            if coins == 0 {
                return;
            }
            self.change_gold(-coins);
            let monster = &mut self.level.monsters[index];
            monster.purse = monster.purse.saturating_add(coins);
            match self.who(thief) {
                Who::Unseen => self.note(HeroEvent::Gold(-coins)),
                _ => self.deed(index, MonsterEvent::StealsGold(coins)),
            }
        } else {
            let spare: Vec<Letter> = self
                .hero
                .pack
                .iter()
                .filter(|carried| carried.slot.is_none())
                .map(|carried| carried.letter)
                .collect();
            let Some(item) = self.rng.pick(&spare).and_then(|letter| self.hero.pack.remove(letter))
            else {
                return;
            };
            self.handled(item.clone(), ItemEvent::Stolen);
            self.level.monsters[index].carried.push(item);
        }
        self.level.monsters[index].body.afflict(Condition::Fear, TURNS_A_THIEF_RUNS);
    }

    fn identify_pack(&mut self) {
        for carried in self.hero.pack.iter_mut() {
            let item = &mut carried.item;
            let had_a_secret = (item.cursed || item.poisoned) && !item.curse_known;
            item.curse_known = true;
            if self.knowledge.learn(item.kind) || had_a_secret {
                self.scratch.events.push(Event::Item(item.clone(), ItemEvent::Identified));
            }
        }
    }

    fn map_level(&mut self) {
        for pos in self.level.terrain.positions() {
            let level = &mut self.level;
            if pos.neighbours().iter().chain([&pos]).any(|near| !level.at(*near).is_wall()) {
                level.memory[pos] = Some(level.at(pos).apparent());
            }
        }
        self.note(HeroEvent::Mapped);
    }

    /// A rumour is always true and always news: failing the sort that was asked for, it is another.
    fn hear(&mut self, rumour: Rumour) {
        let is_told =
            [rumour, Rumour::Door, Rumour::Hoard, Rumour::Brew].into_iter().any(|rumour| {
                match rumour {
                    Rumour::Door => self.mark_door(),
                    Rumour::Hoard => self.mark_hoard(),
                    Rumour::Brew => self.name_a_brew(),
                }
            });
        if !is_told {
            self.map_level();
        }
    }

    fn mark_door(&mut self) -> bool {
        let hidden =
            self.level.terrain.positions().filter(|pos| self.level.at(*pos) == Terrain::HiddenDoor);
        let Some(door) = hidden.min_by_key(|pos: &Pos| self.here().distance(*pos)) else {
            return false;
        };
        self.expose_door(door);
        self.note(HeroEvent::HeardOfDoor);
        true
    }

    fn mark_hoard(&mut self) -> bool {
        let hoard = self
            .level
            .objects
            .iter_mut()
            .find(|object| object.cache == Cache::Buried && !object.known);
        let Some(hoard) = hoard else { return false };
        hoard.known = true;
        self.note(HeroEvent::HeardOfHoard);
        true
    }

    /// Sooner one that the hero carries.
    fn name_a_brew(&mut self) -> bool {
        let carried = self.hero.pack.iter().map(|carried| carried.item.kind);
        let is_a_mystery = |kind: &ObjectId| {
            self.module[*kind].class == Class::Potion && !self.knowledge.knows(*kind)
        };
        let Some(kind) = carried.chain(ObjectId::all(&self.module)).find(is_a_mystery) else {
            return false;
        };
        let looks = self.knowledge.looks_like(kind);
        self.knowledge.learn(kind);
        self.note(HeroEvent::HeardOfBrew { looks, is: kind });
        true
    }
}
