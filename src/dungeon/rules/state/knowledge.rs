//! What the hero has found out.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    base::dice::Rng,
    dungeon::module::{Class, Disguise, Id, Module, ObjectId, SecretId},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KindKnowledge {
    /// The kind whose disguise this one wears, until it is known.
    pub disguised_as: Option<ObjectId>,
    pub label: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Knowledge {
    /// In the order of the module's objects.
    pub kinds: Vec<KindKnowledge>,
    pub secrets: Vec<SecretId>,
}

impl Knowledge {
    pub fn new(module: &Module, rng: &mut Rng) -> Self {
        let mut kinds =
            vec![KindKnowledge { disguised_as: None, label: None }; module.objects.len()];
        for class in Class::VARIANTS {
            let is_dealt =
                |id: &ObjectId| module[*id].class == *class && module[*id].disguise.is_some();
            let wearers: Vec<ObjectId> = ObjectId::all(module).filter(is_dealt).collect();
            let mut disguises = wearers.clone();
            rng.shuffle(&mut disguises);
            for (wearer, disguise) in wearers.into_iter().zip(disguises) {
                kinds[usize::from(wearer.0)].disguised_as = Some(disguise);
            }
        }
        Self { kinds, secrets: Vec::new() }
    }

    fn of(&self, kind: ObjectId) -> &KindKnowledge {
        &self.kinds[usize::from(kind.0)]
    }

    pub fn knows(&self, kind: ObjectId) -> bool {
        self.of(kind).disguised_as.is_none()
    }

    /// The kind whose looks it has: its own, once it is known.
    pub fn looks_like(&self, kind: ObjectId) -> ObjectId {
        self.of(kind).disguised_as.unwrap_or(kind)
    }

    pub fn disguise<'m>(&self, kind: ObjectId, module: &'m Module) -> Option<&'m Disguise> {
        module[self.of(kind).disguised_as?].disguise.as_ref()
    }

    /// What the player calls every unknown object of this kind.
    pub fn label(&self, kind: ObjectId) -> Option<&str> {
        self.of(kind).label.as_deref()
    }

    pub fn call(&mut self, kind: ObjectId, label: Option<String>) {
        self.kinds[usize::from(kind.0)].label = label;
    }

    /// Returns whether this was news.
    pub fn learn(&mut self, kind: ObjectId) -> bool {
        self.call(kind, None);
        self.kinds[usize::from(kind.0)].disguised_as.take().is_some()
    }

    /// Returns whether this was news.
    pub fn learn_secret(&mut self, secret: SecretId) -> bool {
        let is_news = !self.secrets.contains(&secret);
        self.secrets.extend(is_news.then_some(secret));
        is_news
    }
}
