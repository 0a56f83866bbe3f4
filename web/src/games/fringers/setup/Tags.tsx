import "./Tags.css";

export function Tags({ tags }: { tags: string[] }) {
  return (
    <span class="tags">
      {tags.map((tag) => (
        <span key={tag}>{tag} </span>
      ))}
    </span>
  );
}
