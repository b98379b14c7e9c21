//! Reads the objects of a text.

use std::sync::Arc;

use kit::json::Document;

use super::manifest::{Manifest, Origin};
use super::objects;
use super::source::{Position, Source};
use super::stand_ins::secret_of;
use super::yaml::{self, Chunk, Reader};

pub struct Reading {
    pub source: Arc<Source>,
    pub manifests: Vec<Manifest>,
    /// Each error is paired with the document that it is in.
    pub errors: Vec<(Chunk, yaml::Error)>,
}

impl Source {
    pub fn read(self, namespace: &str) -> Reading {
        let reading = self.read_as_it_is(namespace);
        let Some(text) = reading.errors.first().and_then(|_| yaml::mended(&reading.source.text)) else {
            return reading;
        };
        let Self { file, place, relative, is_built, .. } = &*reading.source;
        Self {
            file: file.clone(),
            place: place.clone(),
            relative: relative.clone(),
            is_built: *is_built,
            text,
        }
        .read_as_it_is(namespace)
    }

    fn read_as_it_is(self, namespace: &str) -> Reading {
        let (source, mut manifests, mut errors) = (Arc::new(self), Vec::new(), Vec::new());
        let mut reader = Reader::new(&source.text);
        for chunk in yaml::chunks(&source.text) {
            objects::for_each(&mut reader, chunk, &mut |found| match found {
                Ok(mut object) => {
                    let lacks_namespace =
                        object.get("metadata").is_none_or(|it| it.text_of("namespace").is_none());
                    objects::admit(&mut object, namespace);
                    let mut document = Document::parse(object.to_json()).expect("serde_json writes JSON");
                    document.shrink_to_fit();
                    let origin = Origin::Text(
                        Arc::clone(&source),
                        Position { chunk, start: object.span.start, lacks_namespace },
                    );
                    let secret = secret_of(document.root());
                    manifests.extend(secret.map(|document| Manifest::implied(document, origin.clone())));
                    // A chart often repeats a key on purpose, to override a default.
                    let repeated_key = if source.is_built { None } else { object.repeated_key() };
                    manifests.push(Manifest::new(document, origin).with_repeated_key(repeated_key));
                }
                Err(error) => errors.push((chunk, error)),
            });
        }
        Reading { source, manifests, errors }
    }
}
