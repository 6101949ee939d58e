/** Works `of` out once for each object. That is safe, since no part of the state ever changes. */
export function memoized<From extends object, To>(of: (from: From) => To): (from: From) => To {
  const known = new WeakMap<From, To>();
  return (from) => {
    if (!known.has(from)) known.set(from, of(from));
    return known.get(from) as To;
  };
}
