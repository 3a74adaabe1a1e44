- name: reads any booking that exists
  edits:
    - find: '!booking || booking.passengerId !== requestContext.get("passengerId")'
      replace: "!booking"
- name: hands the model the whole booking
  edits:
    - find: return { sailing, farePence, refunded };
      replace: return booking;
- name: indexes the staff's pages too
  edits:
    - find: handbook.filter((page) => !page.staffOnly)
      replace: handbook
- name: takes the closest pages, however far they are
  edits:
    - find: "minScore: 0.2"
      replace: "minScore: -1"
- name: takes any answer for a yes
  edits:
    - find: if (!resumeData.approved) return;
      replace: ""
- name: trusts a check made before the wait
  edits:
    - find: if (!booking!.refunded) await
      replace: await
- name: keeps the requests in memory
  edits:
    - find: "url: databaseUrl"
      replace: 'url: ":memory:"'
- name: says nothing when the payment fails
  edits:
    - find: if (result.status === "failed") throw new Error(result.error.message);
      replace: ""
- name: gives a second request the id of the first
  edits:
    - find: await refunds.createRun();
      replace: "await refunds.createRun({ runId: bookingRef });"
- name: drops the pence from an amount
  edits:
    - find: '(\.\d\d)?'
      replace: ""
- name: says that a booking is refunded before asking whose it is
  edits:
    - find: |-
        const booking = await ownBooking(office, bookingRef, requestContext);
              if (booking.refunded) throw new Error("It is already refunded.");
      replace: |-
        const found = await office.findBooking(bookingRef);
              if (found?.refunded) throw new Error(`${found.sailing} is already refunded.`);
              const booking = await ownBooking(office, bookingRef, requestContext);
- name: hides a failed payment if the booking shows as refunded
  edits:
    - find: await office.refund(bookingRef, pence);
      replace: |-
        await office.refund(bookingRef, pence).catch(async (error: unknown) => {
          if (!(await office.findBooking(bookingRef))!.refunded) throw error;
        });
