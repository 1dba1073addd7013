//! A conversation, as far as it has come.

use std::borrow::Cow;

use super::{
    game_view::View,
    items::{SeenItem, SeenKind},
    monsters::{MonsterTag, SeenMonster},
};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Action, Behavior, TalkId},
        rules::{
            command::Refusal,
            game::Game,
            state::{feature::Dialogue, monster::Monster},
            world::conversation,
        },
    },
};

/// The speaker may have gone out of sight since it began.
#[derive(Clone, Copy)]
pub struct Conversation<'g> {
    game: &'g Game,
    /// `None` for a feature.
    speaker: Option<&'g Monster>,
    dialogue: &'g Dialogue,
    pub name: &'g str,
    pub tag: MonsterTag,
    pub topic: TalkId,
}

/// What a choice says and costs, but not what it will do.
pub struct Answer<'g> {
    /// For `Command::Say`.
    pub number: usize,
    pub text: &'g str,
    pub pay: i32,
    pub takes: Option<SeenKind<'g>>,
    pub uses_a_secret: bool,
    pub opens_trade: bool,
    pub moves_improvements: bool,
    /// It goes by `Command::Answer`.
    pub is_typed: bool,
    pub can_be_met: Result<(), Refusal>,
}

pub struct Ware<'g> {
    pub item: SeenItem<'g>,
    pub price: i32,
}

impl<'g> Conversation<'g> {
    /// A feature, or a monster that keeps to its square.
    pub fn is_with_fixture(self) -> bool {
        self.speaker.is_none_or(|it| self.game.module[it.kind].behavior == Behavior::Still)
    }

    pub fn is_with_enemy(self) -> bool {
        self.speaker.is_some_and(Monster::is_hostile)
    }

    pub fn speech(self) -> &'g str {
        &self.game.module[self.topic].text
    }

    pub fn answers(self) -> impl Iterator<Item = Answer<'g>> {
        conversation::choices(self.game, self.dialogue).map(move |(number, choice)| Answer {
            number,
            text: &choice.text,
            pay: choice.pay,
            takes: choice.takes.map(|kind| self.game.view().kind(kind)),
            uses_a_secret: !choice.gate.needs.is_empty(),
            is_typed: choice.riddle.is_some(),
            opens_trade: choice.trade,
            moves_improvements: choice.effects.iter().any(|it| it.action == Action::Reclaim),
            can_be_met: conversation::can_meet(self.game, choice),
        })
    }

    fn trader(self) -> Option<&'g Monster> {
        self.speaker.filter(|speaker| conversation::offers_trade(self.game, speaker))
    }

    /// In the order of `Command::Buy`.
    pub fn wares(self) -> impl Iterator<Item = Ware<'g>> {
        self.trader().into_iter().flat_map(|trader| &trader.stock).map(move |item| Ware {
            item: SeenItem::new(self.game, Cow::Borrowed(item)).disclosed(),
            price: conversation::buying_price(self.game, item),
        })
    }

    pub fn purse(self) -> i32 {
        self.trader().map_or(0, |trader| trader.purse)
    }
}

impl<'g> View<'g> {
    /// Who would hear the hero, that way.
    pub fn listener(self, way: Direction) -> Option<SeenMonster<'g>> {
        conversation::listener(self.game, way).map(|monster| self.seen(monster))
    }

    /// For the square of an `Event::Conversation` or an `Event::Trade`.
    pub fn conversation(self, pos: Pos) -> Option<Conversation<'g>> {
        let (game, dialogue) = (self.game, conversation::dialogue_at(self.game, pos).ok()?);
        let speaker = conversation::speaker(game, pos).ok().map(|index| &game[index]);
        let name = match speaker {
            Some(monster) => &game.module[monster.kind].name,
            None => self.feature_name(game.level.features.get(&pos)?.kind),
        };
        let tag = MonsterTag(speaker.map_or(pos, |monster| monster.home));
        Some(Conversation { game, speaker, dialogue, name, tag, topic: dialogue.topic? })
    }
}
