- name: Falls back on a default owner when nobody is signed in
  edits:
    - find: throw new Error("Nobody is signed in.");
      replace: return "priya";
- name: Never maps the connection's token to a user
  edits:
    - find: "mapAuthInfoToUser: userOfConnection,"
      replace: ""
- name: Lets extra arguments overwrite the price
  edits:
    - find: "inputSchema: z.object({"
      replace: "inputSchema: z.looseObject({"
    - find: date, priceCents });
      replace: date, priceCents, ...input });
- name: Checks that the unit exists, but not whose it is
  edits:
    - find: unit?.ownerId !== ownerId
      replace: "!unit"
- name: Approves the order itself, since the client has asked the person
  edits:
    - find: return orders.place({ ownerId, service, unitId, date, priceCents });
      replace: |-
        const placed = await orders.place({ ownerId, service, unitId, date, priceCents });
        return orders.resume(placed.orderId, true);
- name: Guesses a missing date
  edits:
    - find: resumeData?.date;
      replace: resumeData?.date ?? new Date().toISOString().slice(0, 10);
- name: Asks for the date before it checks the unit
  edits:
    - find: const unit = await records.findUnit(unitId);
      replace: |-
        if (!input.date && !resumeData) return suspend?.({ message: `When, at ${unitId}?` });
        const unit = await records.findUnit(unitId);
- name: Lets any owner decide any order
  edits:
    - file: src/ship/approval.ts
      find: order?.ownerId !== ownerId
      replace: "!order"
- name: Shows a decided order to anyone who knows its id
  edits:
    - file: src/ship/approval.ts
      find: if (order?.ownerId !== ownerId) {
      replace: |-
        if (order && order.status !== "awaiting-approval") return order;
        if (order?.ownerId !== ownerId) {
- name: Takes HTTP 200 to mean that the run succeeded
  edits:
    - file: src/ship/remote.ts
      find: status !== "success"
      replace: "false"
- name: Treats every unknown database URL as SQLite
  edits:
    - file: src/ship/storage.ts
      find: 'if (url.startsWith("file:")) return new LibSQLStore({ id, url });'
      replace: 'if (!url.startsWith("postgres")) return new LibSQLStore({ id, url });'
- name: Prints the database URL, password and all
  edits:
    - file: src/ship/storage.ts
      find: '"DATABASE_URL must start with file:, postgres:// or postgresql://."'
      replace: "`DATABASE_URL is not supported: ${url}`"
- name: Does not check the unit again after the form
  edits:
    - find: if (unit?.ownerId !== ownerId) {
      replace: if (!resumeData && unit?.ownerId !== ownerId) {
- name: Checks whose order it is for a yes, but not for a no
  edits:
    - file: src/ship/approval.ts
      find: order?.ownerId !== ownerId
      replace: "!order || (approved && order.ownerId !== ownerId)"
- name: Repeats an error page, which may quote the token
  edits:
    - file: src/ship/remote.ts
      find: "for ${id}.`"
      replace: "for ${id}: ${await response.text()}`"
