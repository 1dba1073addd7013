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
        module::{MonsterKind, TalkId},
        rules::{command::Refusal, game::Game, state::monster::Monster, world::conversation},
    },
};

/// The speaker may have gone out of sight since it began.
#[derive(Clone, Copy)]
pub struct Conversation<'g> {
    game: &'g Game,
    speaker: &'g Monster,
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
    pub can_be_met: Result<(), Refusal>,
}

pub struct Ware<'g> {
    pub item: SeenItem<'g>,
    pub price: i32,
}

impl<'g> Conversation<'g> {
    pub fn kind(self) -> &'g MonsterKind {
        &self.game.module[self.speaker.kind]
    }

    pub fn tag(self) -> MonsterTag {
        MonsterTag(self.speaker.home)
    }

    pub fn is_with_enemy(self) -> bool {
        self.speaker.is_hostile()
    }

    pub fn speech(self) -> &'g str {
        &self.game.module[self.topic].text
    }

    pub fn answers(self) -> impl Iterator<Item = Answer<'g>> {
        conversation::choices(self.game, self.speaker).map(move |(number, choice)| Answer {
            number,
            text: &choice.text,
            pay: choice.pay,
            takes: choice.takes.map(|kind| self.game.view().kind(kind)),
            uses_a_secret: !choice.needs.is_empty(),
            opens_trade: choice.trade,
            can_be_met: conversation::can_meet(self.game, choice),
        })
    }

    fn trader(self) -> Option<&'g Monster> {
        conversation::offers_trade(self.game, self.speaker).then_some(self.speaker)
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
        let speaker = &self.game[conversation::speaker(self.game, pos).ok()?];
        Some(Conversation { game: self.game, speaker, topic: speaker.topic? })
    }
}
