declare module '*.css';

// The bundler embeds these as text.
declare module '*.svg' {
  const markup: string;
  export default markup;
}
