//! A conversation, as far as it has come.

use std::borrow::Cow;

use super::motives::{Dossier, Guess};
use crate::{
    base::{dice::Rng, direction::Direction, grid::Pos},
    dungeon::{
        module::{Action, Attitude, Behavior, Edition, Effect, MonsterId, SecretId, TalkId, Test},
        rules::{
            command::{Command, Refusal},
            game::Game,
            state::{feature::Dialogue, monster::Monster},
            view::{
                game_view::View,
                items::{SeenItem, SeenKind},
                monsters::{MonsterTag, SeenMonster},
            },
            world::{
                dealings::{conversation, motives, terms::Terms},
                story::gates,
            },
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
    /// What it would add to the debt.
    pub on_account: i32,
    /// That it would still take, if it is put to an enemy to win it over.
    pub sentences: Option<u8>,
    pub is_begun: bool,
    pub uses_left: Option<u8>,
    pub guess: Option<Guess>,
    /// Where the secret that it rests on stands among those learned, oldest first.
    pub evidence: Option<usize>,
    /// What one that is shown while it is barred still waits for, as its refusal tells.
    pub waits_for: Vec<&'g Test>,
    pub repays: bool,
    pub calls_an_ally: bool,
    pub recruits: bool,
    /// An object or a perk.
    pub gets_something: bool,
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

    /// `None` if nothing is known of the speaker's motive, or it has none.
    pub fn dossier(self) -> Option<Dossier<'g>> {
        self.game.view().dossier_of(self.speaker?.kind, self.topic)
    }

    pub fn answers(self) -> impl Iterator<Item = Answer<'g>> {
        let talk = &self.game.module[self.topic];
        let mut order = Vec::from_iter(0..talk.choices.len());
        if talk.is_shuffled {
            Rng::new(self.game.seed, &format!("talk {}", self.topic.0)).shuffle(&mut order);
        }
        order.retain(|number| {
            conversation::choices(self.game, self.dialogue).any(|it| it.0 == *number)
        });
        order.into_iter().map(move |number| self.answer(number))
    }

    fn answer(self, number: usize) -> Answer<'g> {
        let Self { game, speaker, topic, .. } = self;
        let terms = Terms { game, listener: speaker, talk: topic, number };
        let choice = terms.choice();
        let guess = choice.motive.as_ref().map(|_| match () {
            () if motives::is_ruled_out(game, topic, number) => Guess::Wrong,
            () if motives::is_known(game, topic) => Guess::Right,
            () => Guess::Untried,
        });
        let debt = |effect: &Effect| match (&effect.action, &game.module.account) {
            (Action::Add(counter, sum @ 1..), Some(account)) if *counter == account.counter => {
                Some(*sum)
            }
            _ => None,
        };
        let rests_on = |secret: &SecretId| {
            choice.gate.needs.contains(&Test::Knows(*secret)) && game.module[*secret].text.is_some()
        };
        Answer {
            number,
            text: &choice.text,
            pay: terms.price(),
            on_account: game.view().to_borrow(terms.price()).unwrap_or(0)
                + choice.effects.iter().filter_map(debt).sum::<i32>(),
            sentences: terms.is_a_plea().then(|| terms.sentences_left()),
            is_begun: terms.sentences_said() > 0,
            uses_left: terms.uses_left(),
            guess,
            evidence: game.knowledge.secrets.iter().position(rests_on),
            waits_for: choice.gate.needs.iter().filter(|test| !gates::holds(game, test)).collect(),
            takes: choice.takes.map(|kind| game.view().kind(kind)),
            uses_a_secret: !choice.gate.needs.is_empty(),
            is_typed: choice.riddle.is_some(),
            opens_trade: choice.trade,
            moves_improvements: choice.does(&Action::Reclaim),
            calls_an_ally: choice.gate.needs.iter().any(|test| matches!(test, Test::With(_))),
            repays: choice.does(&Action::Repay),
            recruits: choice.does(&Action::Charm),
            gets_something: choice
                .effects
                .iter()
                .any(|it| matches!(it.action, Action::Give(_) | Action::Perk)),
            can_be_met: terms.can_be_met(),
        }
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

    /// Someone who keeps to one place, has been seen, and has not been spoken to.
    pub fn stranger(self) -> Option<(MonsterId, Pos)> {
        let is_waiting = |it: &&Monster| {
            let kind = &self.game.module[it.kind];
            self.edition() > Edition::First
                && it.was_met
                && !it.was_hailed
                && kind.talk.is_some()
                && kind.attitude == Attitude::Peaceful
                && kind.behavior == Behavior::Still
        };
        self.game
            .level
            .monsters
            .iter()
            .filter(is_waiting)
            .find_map(|it| Some((it.kind, it.last_seen?)))
    }

    /// What would go on with the plea that was begun to the nearest enemy in earshot.
    pub fn plea_to_press(self) -> Option<Command> {
        self.threats().into_iter().find_map(|foe| {
            let begun = self
                .conversation(foe.pos())?
                .answers()
                .find(|it| it.is_begun && it.can_be_met.is_ok())?;
            Some(Command::Say(foe.pos(), begun.number))
        })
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
