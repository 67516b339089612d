// The bundler embeds these files as text.
declare module '*?text' {
  const text: string;
  export default text;
}
