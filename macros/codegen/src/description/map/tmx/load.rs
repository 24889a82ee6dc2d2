//! Hands a map, its tilesets and its templates to the `tiled` crate.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use tiled::{DefaultResourceCache, Loader, Map, ResourceReader};

use super::screen::{Screen, unreadable};
use crate::description::map::file;
use crate::description::map::path::Watched;
use crate::error::{Culprit, Error, Result, fail};

/// Tiled nests three files: a map, a template and its tileset. A circle would overflow the stack.
const NESTED_FILES: usize = 8;

/// The map, and the `firstgid` of each of its tilesets.
pub(super) fn map(path: &Path, given: &Path, watched: &mut Watched) -> Result<(Map, Vec<u32>)> {
    let mut loader = Loader::with_reader(Files {
        map_path: path,
        given,
        watched,
        screen: Screen::default(),
        opened: Vec::new(),
        open: Rc::new(()),
    });
    let loaded = loader.load_tmx_map(path);
    let (cache, files) = loader.into_inner();
    match loaded {
        Ok(map) => Ok((map, files.screen.first_gids)),
        Err(error) => Err(files.explain(&error, &cache)),
    }
}

/// Sees each file before the crate does.
struct Files<'a> {
    map_path: &'a Path,
    given: &'a Path,
    watched: &'a mut Watched,
    screen: Screen,
    /// In order, from the map on.
    opened: Vec<PathBuf>,
    /// Shared with each file that the crate is still reading.
    open: Rc<()>,
}

struct OpenFile {
    text: Cursor<String>,
    _open: Rc<()>,
}

impl Files<'_> {
    /// The path from where the user's own path starts.
    fn name(&self, path: &Path) -> String {
        let beside_map = self.map_path.parent().and_then(|folder| path.strip_prefix(folder).ok());
        match (self.given.parent(), beside_map) {
            (Some(folder), Some(rest)) => folder.join(rest).display().to_string(),
            _ => path.display().to_string(),
        }
    }

    fn explain(&self, error: &tiled::Error, cache: &DefaultResourceCache) -> Error {
        if let tiled::Error::ResourceLoadingError { err, .. } = error
            && let Some(own) = err.downcast_ref::<Error>()
        {
            return own.clone();
        }
        // The crate does not say which file failed, but it caches each one that did not.
        let is_unfinished = |path: &&PathBuf| {
            !cache.tilesets.contains_key(*path) && !cache.templates.contains_key(*path)
        };
        let path = self.opened.iter().rfind(is_unfinished).map_or(self.map_path, PathBuf::as_path);
        unreadable(&self.name(path), error)
    }
}

impl ResourceReader for Files<'_> {
    type Resource = OpenFile;
    type Error = Error;

    fn read_from(&mut self, path: &Path) -> Result<OpenFile> {
        let name = self.name(path);
        if Rc::strong_count(&self.open) > NESTED_FILES {
            fail!(
                Culprit::Board,
                "{name} names itself, directly or through other templates and tilesets; remove \
                 the `template` that leads back to it"
            );
        }
        self.watched.add(path)?;
        let advice = match self.opened.is_empty() {
            true => file::RELATIVE_PATH.to_owned(),
            false => format!("{} needs it as a tileset or a template", self.given.display()),
        };
        let text = file::read_text(path, &name, &advice)?;
        self.screen.check(&text, &name)?;
        self.opened.push(path.to_owned());
        Ok(OpenFile { text: Cursor::new(text), _open: Rc::clone(&self.open) })
    }
}

impl Read for OpenFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.text.read(buffer)
    }
}
