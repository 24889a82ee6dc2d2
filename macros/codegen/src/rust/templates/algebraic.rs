//in items
//binds f text x y
impl fmt::Debug for Place {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result { fmt::Display::fmt(self, f) }
}
impl fmt::Display for Place {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Through `pad`, so that `{:>3}` lines squares up.
        f.pad(tables::square_name(Self::x(*self), Self::y(*self), &mut [0; 5]))
    }
}
impl FromStr for Place {
    type Err = $Error;
    #[inline]
    fn from_str(text: &str) -> Result<Self, $Error> {
        let (x, y) = tables::parse_square(text);
        Self::at(x, y).ok_or($Error)
    }
}

